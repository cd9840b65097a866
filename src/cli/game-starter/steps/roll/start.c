double x = 50;

void tick(void)
{
  x = ___;
}

void draw(void)
{
  circle(x, 200, 16);
}
