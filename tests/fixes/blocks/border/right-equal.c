void slide(void)
{
  int step = key_step();
  bool allowed = true;
  for (int i = 0; i < 4; i++) {
    int col = x + step + piece[i].col;
    if (col == -1 || col == COLS)
      allowed = false;
  }
  if (allowed)
    x += step;
}
