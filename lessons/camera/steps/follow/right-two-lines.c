void follow(void)
{
  camera_x = x;
  camera_x -= 640/2;
}
