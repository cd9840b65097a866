void follow(void)
{
  camera_x = x - 0.5 * WIDTH - 10;
}
