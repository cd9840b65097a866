Picture rocket = {
  "...R...",
  "..RRR..",
  "..WWW..",
  "GGYKYGG",
  "..WWW..",
  ".RWWWR.",
  "RR.O.RR",
};

void draw(void)
{
  background(NAVY);
  sprite_size(20);
  sprite(rocket, pointer_x(), pointer_y());
}
