void draw(void)
{
  background(SKY);
  // The apple colour(RED);
  circle(320, 220, 80);
  // Its leaf
  colour(GREEN);
  circle(345, 135, 25);
}
