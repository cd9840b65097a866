double x = 320;
double y = 200;
double vx = -4;
double vy = 3;

void move_ball(void)
{
  x += vx;
  y += vy;
  if (y < 10 && vy < 0)
    vy = -vy;
  if (y == 391 && vy > 0)
    vy = -vy;
}

void tick(void)
{
  move_ball();
}

void draw(void)
{
  background(PURPLE);
  colour(YELLOW);
  circle(x, y, 10);
}
