/* A hundred balls, each tested against every other. */
typedef struct {
  double x, y, vx, vy;
} Ball;

enum {
  COUNT = 100
};
Ball balls[COUNT];
double result;

void start(void)
{
  for (int i = 0; i < COUNT; i++)
    balls[i] = (Ball){20 + i % 10 * 60, 20 + i / 10 % 10 * 36, i % 7 - 3, i % 5 - 2};
}

void collide(Ball *a, Ball *b, double dx, double dy, double squared)
{
  double along = ((b->vx - a->vx) * dx + (b->vy - a->vy) * dy) / squared;
  if (along >= 0)
    return;
  a->vx += along * dx;
  a->vy += along * dy;
  b->vx -= along * dx;
  b->vy -= along * dy;
  result += 1;
}

void tick(void)
{
  for (int i = 0; i < COUNT; i++) {
    Ball *ball = &balls[i];
    ball->x += ball->vx;
    ball->y += ball->vy;
    if ((ball->x < 8 && ball->vx < 0) || (ball->x > 632 && ball->vx > 0))
      ball->vx = -ball->vx;
    if ((ball->y < 8 && ball->vy < 0) || (ball->y > 392 && ball->vy > 0))
      ball->vy = -ball->vy;
    for (int j = 0; j < i; j++) {
      double dx = balls[j].x - ball->x;
      double dy = balls[j].y - ball->y;
      double squared = dx * dx + dy * dy;
      if (squared < 256 && squared > 0)
        collide(ball, &balls[j], dx, dy, squared);
    }
  }
}
