void planet(double x, double y)
{
  colour(ORANGE);
  circle(x, y, 40);
  colour(PEACH);
  ring(x, 200, 60);
}

void draw(void)
{
  background(NAVY);
  planet(120, 100);
  planet(320, 200);
  planet(520, 300);
}
