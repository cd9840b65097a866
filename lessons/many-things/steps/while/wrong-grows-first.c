void draw(void)
{
  double r = 30;
  while (r < 170) {
    r += 30;
    ring(320, 200, r);
  }
}
