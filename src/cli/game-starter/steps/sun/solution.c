void draw(void)
{
  background(SKY);
  colour(YELLOW);
  circle(320, 200, 50);
}
