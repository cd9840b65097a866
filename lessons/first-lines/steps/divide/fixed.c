double y = 50;

void tick(void)
{
  y += 1.0 / 2;
}

void draw(void)
{
  background(SKY);
  colour(GREEN);
  circle(320, y, 16);
}
