/* Every function of <math.h>, on the ends of its range and on seeded numbers of every size. */
unsigned long state = 1;

double from_bits(unsigned long bits)
{
  double x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

unsigned long bits_of(double x)
{
  unsigned long bits = 0;
  if (!isnan(x))
    memcpy(&bits, &x, sizeof x);
  return bits;
}

double any(int which)
{
  const double ends[] = {0,      -0.0,   1,    -1,       0.5,       -0.5, 2.5,
                         -1.5,   2,      3,    PI,       PI / 2,    710,  -746,
                         0x1p52, 5e-324, 1e22, INFINITY, -INFINITY, NAN,  0.49999999999999994};
  state = state * 6364136223846793005 + 1442695040888963407;
  double share = (state >> 11) * 0x1p-52 - 1;
  if (which == 0)
    return ends[(state >> 40) % (sizeof ends / sizeof *ends)];
  return which == 1 ? from_bits(state) : which == 2 ? share : share * 700;
}

void start(void)
{
  double (*of_one[])(double) = {sin,   cos,  tan,  asin, acos,  atan, exp,   log,  log2,
                                log10, cbrt, sqrt, fabs, floor, ceil, round, trunc};
  double (*of_two[])(double, double) = {atan2, hypot, pow, fmod, fmin, fmax};
  for (int f = 0; f < sizeof of_one / sizeof *of_one; f++) {
    unsigned long hash = 0;
    for (int i = 0; i < 4000; i++)
      hash = hash * 31 + bits_of(of_one[f](any(i % 4)));
    printf("%d: %lx\n", f, hash);
  }
  for (int f = 0; f < sizeof of_two / sizeof *of_two; f++) {
    unsigned long hash = 0;
    for (int i = 0; i < 8000; i++) {
      double x = any(i % 4);
      hash = hash * 31 + bits_of(of_two[f](x, any(i / 4 % 4)));
    }
    printf("%d: %lx\n", f, hash);
  }
  printf("%g %g\n", copysign(3, sqrt(-1)), copysign(3, -sqrt(-1)));
  printf("%g %g %.17g\n", copysign(3, -0.0), copysign(-0.0, 1), pow(sin(1), fmod(7.5, 2)));
}
