void follow(void)
{
  double gap = x - WIDTH / 2 - camera_x;
  if (gap > 0)
    camera_x += pan;
  else if (gap < 0)
    camera_x -= pan;
}
