void draw(void)
{
  background(NAVY);
  colour(YELLOW);
  circle(320, 200, 10);
}
