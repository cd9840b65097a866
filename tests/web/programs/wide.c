/* 64-bit integers where a double has too few bits for them, and calls that the library makes. */
typedef struct {
  float weight;
  short order;
} Thing;

int by_weight(const void *first, const void *second)
{
  const Thing *a = first, *b = second;
  return (a->weight > b->weight) - (a->weight < b->weight);
}

long fibonacci(int n)
{
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

void start(void)
{
  long edges[] = {LONG_MAX, LONG_MIN + 1, (1L << 53) + 1, (1L << 60) + (1L << 36) + 1, -7, 3};
  for (int i = 0; i < 6; i++) {
    long n = edges[i];
    unsigned long u = n;
    printf("%.17g %.17g %.17g %.17g\n", (float)n, (double)n, (float)u, (double)u);
    printf("%ld %ld %ld %lu %lu %lu\n", n / 3, n % -5, n >> 7, u / 3, u >> 7, u * u << 9);
    printf("%d %u %d %d %d\n", (int)n, (unsigned)n, (short)n, (bool)n, u > 5 && n < 5);
    printf("%ld %lu\n", (long)(n / 2.0), (unsigned long)(u * 0.75));
  }

  Thing things[40];
  for (int i = 0; i < 40; i++)
    things[i] = (Thing){i * 37 % 11 / 3.0f, i};
  qsort(things, 40, sizeof *things, by_weight);
  for (int i = 0; i < 40; i++)
    printf("%d ", things[i].order);
  printf("%ld\n", fibonacci(18));
}
