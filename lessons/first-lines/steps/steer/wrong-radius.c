void draw(void)
{
  circle(pointer_x(), 200, pointer_y());
}
