double x = 450;

void draw(void)
{
  background(SKY);
  // The apple
  colour(RED);
  circle(x, 220, 50);
  // Its leaf
  colour(GREEN);
  circle(x, 165, 16);
}
