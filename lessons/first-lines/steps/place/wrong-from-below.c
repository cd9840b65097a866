void draw(void)
{
  circle(500, 300, 30);
}
