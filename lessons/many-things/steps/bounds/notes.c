int flying;
int out_of_turn;

void measure(void)
{
  flying = 0;
  out_of_turn = 0;
  for (int i = 0; i < 6; i++) {
    flying += ys[i] < 380;
    out_of_turn += i > 0 && ys[i] < 380 && ys[i - 1] >= 380;
  }
}

// The array, as a row of numbered boxes.
void show_boxes(void)
{
  for (int i = 0; i < 6; i++) {
    double x = 70 + i * 100;
    colour(SLATE);
    rectangle(x - 36, 8, 72, 56);
    colour(SKY);
    title(x, 22, "ys[%d]", i);
    colour(WHITE);
    title(x, 48, "%.0f", ys[i]);
  }
}
