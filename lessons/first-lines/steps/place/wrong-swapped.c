void draw(void)
{
  circle(100, 500, 30);
}
