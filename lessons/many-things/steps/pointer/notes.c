// The pointer is gone when tick ends, so the arrow goes to the box that changed.
double last_blue = 20;
bool blue_grew;

void measure(void)
{
  blue_grew = blue != last_blue;
  last_blue = blue;
}

void show_arrow(void)
{
  colour(SLATE);
  rectangle(110, 255, 140, 40);
  rectangle(390, 255, 140, 40);
  rectangle(265, 345, 110, 40);
  colour(WHITE);
  title(180, 275, "red = %.0f", red);
  title(460, 275, "blue = %.0f", blue);
  title(320, 365, "chosen");

  double x = blue_grew ? 460 : 180;
  colour(YELLOW);
  thickness(4);
  line(blue_grew ? 375 : 265, 365, x, 365);
  line(x, 365, x, 312);
  triangle(x, 297, x - 10, 315, x + 10, 315);
}
