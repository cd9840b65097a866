double x = 0;

void tick(void)
{
  x += 3;
  if (x > 640)
    x = 0;
}

void draw(void)
{
  if (x < 100 || x > 500)
    colour(RED);
  if (x > 200)
    colour(GREEN);
  circle(x, 200, 30);
}
