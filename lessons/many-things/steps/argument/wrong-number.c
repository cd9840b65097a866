void planet(double x, double y)
{
  colour(ORANGE);
  circle(x, 100, 40);
  colour(PEACH);
  ring(x, 100, 60);
}

void draw(void)
{
  background(NAVY);
  planet(120, 100);
  planet(320, 200);
  planet(520, 300);
}
