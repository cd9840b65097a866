void draw(void)
{
  circle(370, 230, 25);
  background(SKY);
  colour(RED);
  circle(320, 200, 150);
  colour(GREEN);
}
