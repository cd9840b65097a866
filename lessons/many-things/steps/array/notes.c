// The array, as a row of numbered boxes.
void show_boxes(void)
{
  for (int i = 0; i < 4; i++) {
    double x = 140 + i * 120;
    colour(SLATE);
    rectangle(x - 36, 8, 72, 56);
    colour(SKY);
    title(x, 22, "ys[%d]", i);
    colour(WHITE);
    title(x, 48, "%.0f", ys[i]);
  }
}
