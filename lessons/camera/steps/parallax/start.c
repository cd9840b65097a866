void parallax(void)
{
  hills_x = camera_x;
}
