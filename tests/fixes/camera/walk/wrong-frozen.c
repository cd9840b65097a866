void animate(void)
{
  if (held(LEFT) || held(RIGHT))
    pose = 1 + ticks() / beat % 2;
}
