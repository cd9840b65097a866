void slide(void)
{
  int step = key_step();
  if (fits(x, y)) x += step;
}
