// While the stars stand still, a ring for each copy: it sets off, fades, and is made again.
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
  int age = ticks() % 80;
  opacity(1 - age / 100.0);
  colour(WHITE);
  for (int i = 0; i < 3; i++) {
    ring(stars[i].x, stars[i].y + age, 15);
    text(stars[i].x + 24, stars[i].y + age - 12, "copy");
  }
}
