double y = 50;

void tick(void)
{
  y = y + 0.5;
}

void draw(void)
{
  background(SKY);
  colour(GREEN);
  circle(320, y, 16);
}
