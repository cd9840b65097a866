double x = 100;
double y = 50;

void tick(void)
{
  y=y+5;
}

void draw(void)
{
  background(SKY);
  colour(RED);
  circle(x, y, 20);
}
