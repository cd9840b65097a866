void zone(double left, double right, int paint)
{
  colour(paint);
  rectangle(left, 260, right - left, 12);
}

void show_zones(void)
{
  zone(0, 100, RED);
  zone(200, 400, GREEN);
  zone(500, WIDTH, RED);
  colour(WHITE);
  for (int mark = 100; mark < WIDTH; mark += 100)
    title(mark, 294, "%d", mark);
}
