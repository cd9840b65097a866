typedef struct {
  double x, y, w, h, vx, vy;
} Box;

Box b = {315, 195, 10, 10, 6, -2.5};
int wait = 0;

void tick(void)
{
  if (wait > 0) {
    wait--;
    return;
  }
  b.x += b.vx;
  b.y += b.vy;
  if (b.y < 20 || b.y > 370) {
    b.y = clamp(b.y, 20, 370);
    b.vy *= -1;
  }
  if (b.x < -10 || b.x > WIDTH) {
    b.x = 315;
    b.y = random_between(100, 300);
    b.vx = random_chance(0.5) ? 6 : -6;
    b.vy = random_between(-4, 4);
    wait = 45;
  }
}

void draw(void)
{
  rectangle(0, 10, WIDTH, 10);
  rectangle(0, 380, WIDTH, 10);
  rectangle(b.x, b.y, b.w, b.h);
  for (int i = 1; i < 19; i++)
    rectangle(315, i * 20 + 5, 10, 10);
}
