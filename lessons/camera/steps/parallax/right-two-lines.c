void parallax(void)
{
  hills_x = camera_x;
  hills_x *= depth;
}
