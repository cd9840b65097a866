const int count = 3; // 1 to 6
double ys[6] = {380, 380, 380, 380, 380, 380};

void tick(void)
{
  for (int i = 0; i <= 2; i++) {
    ys[i] -= 2;
  }
}

void draw(void)
{
  background(NAVY);
  for (int i = 0; i < 6; i++) {
    double x = 70 + i * 100;
    colour(WHITE);
    rectangle(x - 10, ys[i] - 30, 20, 40);
    colour(RED);
    circle(x, ys[i] - 30, 10);
  }
}
