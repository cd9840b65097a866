void clear_rows(void)
{
  for (int n = 0; n < 4; n++)
    for (int row = ROWS - 1; row >= 0; row--)
      if (is_full(row))
        remove_row(row);
}
