void draw(void)
{
  background(SKY);
  // The apple

  circle(320, 220, 80);
  // Its leaf
  colour(RED);
  circle(345, 135, 25);
}
