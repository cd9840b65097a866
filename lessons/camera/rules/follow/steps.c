void follow(void)
{
  // How far the camera is from where it should be.
  double gap = x - WIDTH / 2 - camera_x;
  if (gap > 0)
    camera_x += pan;
  else
    camera_x -= pan;
}
