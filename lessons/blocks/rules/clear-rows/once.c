void clear_rows(void)
{
  for (int row = ROWS - 1; row >= 0; row--) {
    if (is_full(row))
      remove_row(row);
  }
}
