/* Statements, recursion, pointers to functions, statics and macros. */
#include <math.h>
#include <stdio.h>

#define TWICE(x) (2 * (x))
#define JOIN(a, b) a##b
#define NAME(x) #x
#define SPELT(x) NAME(x)
#define SAY(format, ...) printf(format "\n", __VA_ARGS__)
#define SWAP(type, a, b)                                                                           \
  do {                                                                                             \
    type held = a;                                                                                 \
    a = b;                                                                                         \
    b = held;                                                                                      \
  } while (0)

#if defined(TWICE) && TWICE(3) == 6 && !defined MISSING
#define LEVEL 2
#elif 1 / 0
#define LEVEL it's never read
#else
#error unreachable
#endif

static int is_odd(int n);

static int is_even(int n)
{
  return n == 0 ? 1 : is_odd(n - 1);
}

static int is_odd(int n)
{
  return n != 0 && is_even(n - 1);
}

static long ackermann(long m, long n)
{
  return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
}

static int euclid(int a, int b)
{
  return b ? euclid(b, a % b) : a;
}

static void count_down(int n, int *total)
{
  int mine[2] = {n, 0};
  if (n > 0)
    count_down(n - 1, &mine[1]);
  *total = mine[0] * 3 + mine[1];
}

static int next_ticket(void)
{
  static int ticket = 10;
  return ticket++;
}

static int minus(int a, int b)
{
  return a - b;
}

static int fold(int (*combine)(int, int), int n)
{
  return n == 0 ? 100 : n + combine(fold(combine, n - 1), n * 3);
}

static int classify(int n)
{
  int result = 0;
  switch (n) {
    int inner;
  case 0:
  case 1:
    result++;
  case -2:
    inner = 10;
    result += inner;
    break;
  default:
    for (;;)
      if (++result > n)
        break;
  case 7:
    result *= 2;
  }
  return result;
}

static void jumps(void)
{
  int turns = 0;
again:
  for (int i = 0; i < 5; i++) {
    if (i == 1)
      continue;
    int j = 0;
    while (1) {
      if (++j > i)
        break;
      if (i * j == 6 && turns++ < 2)
        goto again;
    }
    do
      printf("%d", j);
    while (--j > 2);
  }
  SAY(" %d", turns);
}

void start(void)
{
  int total;
  int a = 1, JOIN(b, 2) = 2;
  count_down(6, &total);
  SWAP(int, a, b2);
  SAY("%d %ld %d %d %d%d", is_odd(101), ackermann(2, 3), euclid(84, 36), total, a, b2);
  next_ticket();
  SAY("%d %s %s", next_ticket(), NAME(LEVEL + "x"), SPELT(TWICE(LEVEL)));
  int (*ways[])(int, int) = {minus, &euclid};
  double (*shape)(double) = fabs;
  SAY("%d %d %d %g", fold(ways[0], 4), fold(*ways[1], 3), minus(minus(9, 1), minus(5, 3)),
      shape(-2));
  for (int n = -2; n < 9; n++)
    printf("%d ", classify(n));
  jumps();
  a = (b2++, b2 || next_ticket()) && !(a > 5 && next_ticket());
  SAY("%d %d", a, next_ticket());
}
