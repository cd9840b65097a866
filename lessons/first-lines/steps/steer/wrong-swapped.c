void draw(void)
{
  circle(pointer_y(), pointer_x(), 30);
}
