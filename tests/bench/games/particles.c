/* A fountain. */
typedef struct {
  double x, y, vx, vy;
  int life;
} Particle;

enum {
  COUNT = 2000
};
Particle particles[COUNT];
int seed = 1;
double result;

double chance(void)
{
  seed = seed * 75 % 65537;
  return seed / 65537.0;
}

void tick(void)
{
  for (int i = 0; i < COUNT; i++) {
    Particle *p = &particles[i];
    if (p->life <= 0) {
      p->x = 320;
      p->y = 380;
      p->vx = chance() * 4 - 2;
      p->vy = -4 - chance() * 6;
      p->life = 60 + i % 60;
    }
    p->vy += 0.2;
    p->vx *= 0.99;
    p->x += p->vx;
    p->y += p->vy;
    p->life--;
    if (p->y > 400) {
      p->y = 400;
      p->vy *= -0.5;
      result += 1;
    }
  }
}
