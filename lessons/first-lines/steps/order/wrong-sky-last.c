void draw(void)
{
  colour(GREEN);
  circle(320, 200, 150);
  colour(RED);
  circle(370, 230, 25);
  background(SKY);
}
