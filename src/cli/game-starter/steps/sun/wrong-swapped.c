void draw(void)
{
  background(SKY);
  colour(YELLOW);
  circle(200, 320, 50);
}
