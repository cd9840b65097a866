double y = 50;

void tick(void)
{
  y += 1 / 2.0;
}

void draw(void)
{
  background(SKY);
  colour(GREEN);
  circle(320, y, 16);
}
