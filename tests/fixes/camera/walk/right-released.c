void animate(void)
{
  if (released(LEFT) || released(RIGHT))
    walking = false;
  if (held(LEFT) || held(RIGHT))
    walking = true;
  if (walking)
    pose = 1 + ticks() / beat % 2;
  else
    pose = 0;
}
