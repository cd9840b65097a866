double x = 320;
double y = 200;
double vx = -4;
double vy = 3;

void move_ball(void)
{
  x += vx;
  y += vy;
  if (y > 390 && vy > 0)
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
