void draw(void)
{
  colour(YELLOW);
  circle(320, 200, 120);
  colour(RED);
  circle(320, 200, 30);
}
