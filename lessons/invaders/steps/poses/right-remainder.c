void animate(void)
{
  if (timer == 0)
    pose = (pose + 1) % 2;
}
