void draw(void)
{
  colour(RED);
  circle(320, 200, 30);
  circle(320, 200, 120);
  colour(YELLOW);
}
