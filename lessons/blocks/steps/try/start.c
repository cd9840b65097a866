void slide(void)
{
  int step = key_step();
  x += step;
}
