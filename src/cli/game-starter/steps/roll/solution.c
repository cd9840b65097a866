double x = 50;

void tick(void)
{
  x = x + 2;
}

void draw(void)
{
  circle(x, 200, 16);
}
