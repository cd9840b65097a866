void slide(void)
{
  int step = key_step();
  if (fits(x + step, y))
    x += step;
}
