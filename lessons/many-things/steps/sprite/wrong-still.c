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
  sprite(rocket, 320, 200);
}
