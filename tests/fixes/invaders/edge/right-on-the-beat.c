void turn(void)
{
  bool at_left = leftmost < 30;
  bool at_right = rightmost > 610;
  if ((at_left || at_right) && timer == 0) {
    direction = -direction;
    for (int i = 0; i < count; i++)
      invaders[i].y += drop;
  }
}
