void draw(void)
{
  circle(320, 200, 1080);
}
