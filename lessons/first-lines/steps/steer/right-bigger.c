void draw(void)
{
  circle(pointer_x(),pointer_y() ,60);
}
