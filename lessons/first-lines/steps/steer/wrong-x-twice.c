void draw(void)
{
  circle(pointer_x(), pointer_x(), 30);
}
