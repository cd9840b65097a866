void draw(void)
{
  background(NAVY);
  colour(YELLOW);
  for (int i = 0; i < 8; i++) {
    circle(40 + i * 80, 200, 15);
  }
}
