void slide(void)
{
  int step = key_step();
  x += step;
  if (!fits(x, y)) x -= step;
}
