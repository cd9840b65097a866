void follow(void)
{
  double gap = x - WIDTH / 2 - camera_x;
  if (gap > pan)
    camera_x += pan;
  else if (gap < -pan)
    camera_x -= pan;
  else
    camera_x = x - 320;
}
