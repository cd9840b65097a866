/* A rope, with vectors passed and returned by value. */
typedef struct {
  double x, y;
} Vector;

enum {
  COUNT = 300
};
Vector knots[COUNT];
int ticks;
double result;

Vector add(Vector a, Vector b)
{
  return (Vector){a.x + b.x, a.y + b.y};
}

Vector scale(Vector v, double by)
{
  return (Vector){v.x * by, v.y * by};
}

void tick(void)
{
  ticks++;
  knots[0] = (Vector){ticks % 640, ticks % 400};
  for (int i = 1; i < COUNT; i++) {
    Vector pull = add(knots[i - 1], scale(knots[i], -1));
    knots[i] = add(knots[i], scale(pull, 0.9));
    if (pull.x > 1)
      result += 1;
  }
}
