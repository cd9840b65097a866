void animate(void)
{
  pose = 1 + ticks() / beat % 2;
}
