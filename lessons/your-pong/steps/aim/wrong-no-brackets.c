double x = 320;
double y = 200;
double vx = -4;
double vy = 3;
double paddle_y = 160;

void move_ball(void)
{
  x += vx;
  y += vy;
  if (y < 10 && vy < 0)
    vy = -vy;
  if (y > 390 && vy > 0)
    vy = -vy;
}

void serve(void)
{
  if (x < 0 || x > 640) {
    x = 320;
    y = 200;
    vx = -vx;
    vy = random_between(-3, 3);
  }
}

void move_paddle(void)
{
  if (held(UP))
    paddle_y -= 6;
  if (held(DOWN))
    paddle_y += 6;
  paddle_y = clamp(paddle_y, 0, 320);
}

void hit(void)
{
  if (vx < 0 &&
      circle_touches_box(x, y, 10, 20, paddle_y, 12, 80)) {
    vx = -vx;
    vy = (y - paddle_y + 40) / 8;
  }
}

void tick(void)
{
  move_ball();
  serve();
  move_paddle();
  hit();
}

void draw(void)
{
  background(PURPLE);
  colour(YELLOW);
  circle(x, y, 10);
  rectangle(20, paddle_y, 12, 80);
}
