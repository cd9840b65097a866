void follow(void)
{
  camera_x = x + WIDTH / 2;
}
