/* Missiles that turn toward a circling target. */
typedef struct {
  double x, y, angle;
} Missile;

enum {
  COUNT = 500
};
Missile missiles[COUNT];
int ticks;
double result;

void start(void)
{
  for (int i = 0; i < COUNT; i++)
    missiles[i] = (Missile){i, i % 400, i * 0.1};
}

void tick(void)
{
  ticks++;
  double x = 320 + 150 * cos(ticks * 0.02);
  double y = 200 + 150 * sin(ticks * 0.02);
  for (int i = 0; i < COUNT; i++) {
    Missile *m = &missiles[i];
    double dx = x - m->x;
    double dy = y - m->y;
    m->angle += 0.1 * sin(atan2(dy, dx) - m->angle);
    m->x += 2 * cos(m->angle);
    m->y += 2 * sin(m->angle);
    if (sqrt(dx * dx + dy * dy) < 100)
      result += 1;
  }
}
