void follow(void)
{
  camera_x = x;
}
