void draw(void)
{
  background(SKY);
  colour(WHITE);
  circle(100, 100, 50);
}
