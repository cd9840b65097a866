void animate(void)
{
  if (timer == 0) {
    if (pose == 0) pose = 1;
    if (pose == 1) pose = 0;
  }
}
