void draw(void)
{
  background(SKY);
  colour(RED);
  circle(370, 230, 25);
  colour(GREEN);
  circle(320, 200, 150);
}
