double x = 200;

void draw(void)
{
  background(SKY);
  // The apple
  colour(RED);
  circle(x, 220, 50);
  // Its leaf
  colour(GREEN);
  circle(x + 15, 165, 16);
}
