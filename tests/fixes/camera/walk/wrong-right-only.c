void animate(void)
{
  if (held(LEFT) || held(RIGHT))
    walking = true;
  if (released(RIGHT))
    walking = false;
  if (walking)
    pose = 1 + ticks() / beat % 2;
  else
    pose = 0;
}
