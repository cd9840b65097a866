Picture rocket = {
  "...R...",
  "..RRR..",
  "..WWW..",
  "..WSW..",
  "..WWW..",
  ".RWWWR.",
  "RR.O.RR",
};

void draw(void)
{
  background(NAVY);
  sprite_size(12);
  circle(pointer_x(), pointer_y(), 30);
  sprite(rocket, pointer_x(), pointer_y());
}
