const double speed = 5; // 1 to 15
double x = 270;

void tick(void)
{
  if (held(LEFT))
    x -= speed;
  // Now the right arrow:
  if (held(RIGHT))
    x += 5;
}

void draw(void)
{
  background(SKY);
  colour(BROWN);
  rectangle(x, 340, 100, 40);
}
