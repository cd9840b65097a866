void animate(void)
{
  walking = vx != 0;
  if (walking)
    pose = 1 + ticks() / beat % 2;
  else
    pose = 0;
}
