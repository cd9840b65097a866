void draw(void)
{
    r += 30;
  double r = 30;
  while (r < 170) {
  }
    ring(320, 200, r);
}
