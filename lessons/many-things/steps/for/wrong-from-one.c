void draw(void)
{
  background(NAVY);
  colour(YELLOW);
  for (int i = 1; i < 9; i++) {
    circle(40 + i * 80, 200, 15);
  }
}
