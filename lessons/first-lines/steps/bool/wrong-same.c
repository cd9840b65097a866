bool night = false;

void tick(void)
{
  if (pressed(SPACE))
    night = night;
}

void draw(void)
{
  if (night)
    background(NAVY);
  else
    background(SKY);
  colour(YELLOW);
  circle(320, 200, 60);
}
