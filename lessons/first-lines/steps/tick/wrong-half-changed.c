double x = 100;
double y = 50;

void tick(void)
{
  y = x + 2;
}

void draw(void)
{
  background(SKY);
  colour(RED);
  circle(x, y, 20);
}
