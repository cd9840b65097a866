double ys[4] = {100, 160, 120, 180};

void tick(void)
{
  int i = 0;
  while (i < 4) {
    ys[i]++;
    i++;
  }
}

void draw(void)
{
  background(NAVY);
  colour(YELLOW);
  circle(140, ys[0], 15);
  circle(260, ys[1], 15);
  circle(380, ys[2], 15);
  circle(500, ys[3], 15);
}
