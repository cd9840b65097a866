void animate(void)
{
  if (timer == 0) {
    if (pose == 0) pose = 1;
    else pose = 0;
  }
}
