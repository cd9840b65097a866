void clear_rows(void)
{
  for (int row = ROWS - 1; row >= 0; row--)
    if (is_full(row)) {
      for (int col = 0; col < COLS; col++)
        board[row][col] = 0;
      lines++;
    }
}
