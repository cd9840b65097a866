void slide(void)
{
  int step = key_step();
  bool allowed = true;
  for (int i = 0; i < 4; i++) {
    int col = x + step + piece[i].col;
    if (col < 0 || col >= COLS - 1)
      allowed = false;
  }
  if (allowed)
    x += step;
}
