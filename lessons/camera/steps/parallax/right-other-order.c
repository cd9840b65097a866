void parallax(void)
{
  hills_x=depth*camera_x;
}
