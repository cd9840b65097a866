int filled;

// How many of the sprites are at that place.
int sprites_at(double x, double y)
{
  int found = 0;
  for (int i = 0; i < drawn_count(); i++)
    found += drawn_kind(i) == DRAWN_SPRITE &&
             distance(x, y, drawn_x(i), drawn_y(i)) < 1;
  return found;
}

void measure(void)
{
  filled = 0;
  for (int i = 0; i < 24; i++)
    filled += sprites_at(150 + i % 8 * 48, 120 + i / 8 * 60) > 0;
}

void show_places(void)
{
  text_size(14);
  for (int i = 0; i < 24; i++) {
    double x = 150 + i % 8 * 48, y = 120 + i / 8 * 60;
    colour(GREY);
    ring(x, y, 21);
    colour(WHITE);
    title(x, y + 30, "%d", i);
  }
}
