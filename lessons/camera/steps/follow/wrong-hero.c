void follow(void)
{
  x = camera_x + 320;
}
