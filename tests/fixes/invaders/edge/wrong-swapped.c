void turn(void)
{
  bool at_left = leftmost < 30 && direction > 0;
  bool at_right = rightmost > 610 && direction < 0;
  if (at_left || at_right) {
    direction = -direction;
    for (int i = 0; i < count; i++)
      invaders[i].y += drop;
  }
}
