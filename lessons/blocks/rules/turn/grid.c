void turn(void)
{
  if (pressed(UP)) {
    for (int i = 0; i < 4; i++) {
      Block old = piece[i];
      piece[i].col = sizes[kind] - 1 - old.row;
      piece[i].row = old.col;
    }
  }
}
