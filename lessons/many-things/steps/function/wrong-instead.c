void sun(void)
{
  colour(YELLOW);
  circle(160, 200, 90);
}

void moon(void)
{
  colour(WHITE);
  circle(480, 200, 60);
  colour(NAVY);
  circle(505, 185, 50);
}

void draw(void)
{
  background(NAVY);
  moon();
}
