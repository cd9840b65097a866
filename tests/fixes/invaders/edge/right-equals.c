void turn(void)
{
  bool at_left = leftmost < 30;
  bool at_right = rightmost > 610;
  if (at_left && direction == -1 ||
      at_right && direction == 1) {
    direction = -direction;
    for (int i = 0; i < count; i++)
      invaders[i].y += drop;
  }
}
