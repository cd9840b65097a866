void draw(void)
{
  background(SKY);
  colour(RED);
  circle(320, 220, 80);
  colour(GREEN);
}
