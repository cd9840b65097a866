void turn(void)
{
  bool at_left = leftmost < 30;
  bool at_right = rightmost > 610;
  if (at_left || at_right) {
    if (at_left)
      direction = 1;
    else
      direction = -1;
    for (int i = 0; i < count; i++)
      invaders[i].y += drop;
  }
}
