// While the stars stand still, each one's copy beside it, just before it is thrown away.
double last_y;
bool still;

void measure(void)
{
  still = ticks() > 0 && stars[0].y == last_y;
  last_y = stars[0].y;
}

void show_copies(void)
{
  if (!still)
    return;
  for (int i = 0; i < 3; i++) {
    double x = stars[i].x, y = stars[i].y;
    colour(YELLOW);
    title(x, y + 40, "stars[%d].y = %g", i, y);
    colour(WHITE);
    ring(x + 40, y + 1, 15);
    title(x, y + 68, "copy: y = %g", y + 1);
  }
}
