void draw(void)
{
  background(PURPLE);
  colour(YELLOW);
  circle(320, 600, 10);
}
