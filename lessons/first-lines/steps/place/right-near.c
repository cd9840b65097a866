void draw(void)
{
  circle(495, 110, 20);
}
