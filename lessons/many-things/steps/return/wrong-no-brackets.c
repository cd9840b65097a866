double left = 200;
double right = 560;

double middle(double a, double b)
{
  return a + b / 2;
}

void draw(void)
{
  background(NAVY);
  circle(middle(left, right), middle(100, 300), 15);
  colour(ORANGE);
  circle(left, 200, 40);
  circle(right, 200, 40);
}
