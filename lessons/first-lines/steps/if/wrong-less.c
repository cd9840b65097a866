double y = 0;

void tick(void)
{
  y += 4;
  if (y < 400)
    y = 0;
}

void draw(void)
{
  background(SKY);
  colour(RED);
  circle(320, y, 20);
}
