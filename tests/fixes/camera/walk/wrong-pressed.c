void animate(void)
{
  walking = pressed(LEFT) || pressed(RIGHT);
  if (walking)
    pose = 1 + ticks() / beat % 2;
  else
    pose = 0;
}
