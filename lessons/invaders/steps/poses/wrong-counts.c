void animate(void)
{
  if (timer == 0)
    pose++;
}
