double x = 320;
double y = 0;

void tick(void)
{
  y += 10;
  if (y > 400) {
    y = 0;
    x = 320;
  }
}

void draw(void)
{
  background(NAVY);
  colour(YELLOW);
  circle(x, y, 15);
}
