void clear_rows(void)
{
  for (int row = 0; row < ROWS; row++)
    if (is_full(row))
      remove_row(row);
}
