/* Many small functions: chasers that ease toward a target and are tested against a box. */
enum {
  COUNT = 1000
};
double xs[COUNT], ys[COUNT];
int ticks;
double result;

double limit(double value, double low, double high)
{
  if (value < low)
    return low;
  return value > high ? high : value;
}

double mix(double from, double to, double share)
{
  return from + (to - from) * share;
}

bool between(double value, double low, double high)
{
  return value >= low && value <= high;
}

bool in_box(double x, double y)
{
  return between(x, 200, 440) && between(y, 100, 300);
}

void tick(void)
{
  ticks++;
  for (int i = 0; i < COUNT; i++) {
    xs[i] = limit(mix(xs[i], (ticks * 3 + i) % 700, 0.1), 0, 640);
    ys[i] = limit(mix(ys[i], (ticks + i * 7) % 450, 0.2), 0, 400);
    if (in_box(xs[i], ys[i]))
      result += 1;
  }
}
