void draw(void)
{
  circle(100, 200, 10);
}
