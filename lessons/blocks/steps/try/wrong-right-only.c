void slide(void)
{
  int step = key_step();
  if (fits(x + 1, y)) x += step;
}
