void clear_rows(void)
{
  while (is_full(17))
    remove_row(17);
}
