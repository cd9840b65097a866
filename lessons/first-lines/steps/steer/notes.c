// How far the circle is from the left and from the top.
void show_distances(void)
{
  if (drawn_count() == 0)
    return;
  double x = drawn_x(0), y = drawn_y(0);
  colour(YELLOW);
  line(0, y, x, y);
  text(8, y + 6, "x = %.0f", x);
  colour(SKY);
  line(x, 0, x, y);
  text(x + 8, 6, "y = %.0f", y);
}
