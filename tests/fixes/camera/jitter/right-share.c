void follow(void)
{
  double gap = x - WIDTH / 2 - camera_x;
  camera_x += gap * 0.1;
}
