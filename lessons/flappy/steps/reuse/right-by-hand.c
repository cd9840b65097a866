void reuse(void)
{
  for (int i = 0; i < 3; i++) {
    if (pipes[i].x <= -60) {
      pipes[i].x += 696;
      pipes[i].gap_y = 130 + random_below(100);
      pipes[i].counted = false;
    }
  }
}
