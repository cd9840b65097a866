void draw(void)
{
  circle(500, 100, 30);
}
