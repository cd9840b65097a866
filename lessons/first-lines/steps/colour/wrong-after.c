void draw(void)
{
  background(SKY);
  // The apple
  circle(320, 220, 80);
  colour(RED);
  // Its leaf
  colour(GREEN);
  circle(345, 135, 25);
}
