double x = 100;

void draw(void)
{
  background(SKY);
  // The apple
  colour(RED);
  circle(x, 220, 50);
  // Its leaf
  colour(GREEN);
  circle(100, 165, 16);
}
