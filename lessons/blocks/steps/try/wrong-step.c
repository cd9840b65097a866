void slide(void)
{
  int step = key_step();
  if (fits(step, y)) x += step;
}
