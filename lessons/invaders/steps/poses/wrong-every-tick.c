void animate(void)
{
  pose = 1 - pose;
}
