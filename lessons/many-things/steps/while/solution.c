void draw(void)
{
  double r = 30;
  while (r < 170) {
    ring(320, 200, r);
    r += 30;
  }
}
