void follow(void)
{
  camera_x = 320;
}
