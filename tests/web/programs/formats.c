/* printf with seeded flags, widths, precisions and values, ties among them. */
unsigned long state = 2;

int below(int count)
{
  state = state * 6364136223846793005 + 1442695040888963407;
  return (state >> 33) % count;
}

const char *format_with(const char *ending)
{
  static char format[32];
  strcpy(format, "[%");
  for (int i = below(3); i > 0; i--)
    sprintf(format + strlen(format), "%c", "-+ 0#"[below(5)]);
  if (below(2))
    sprintf(format + strlen(format), "%d", 1 + below(24));
  if (below(2))
    sprintf(format + strlen(format), ".%d", below(8) ? below(8) : below(300));
  return strcat(strcat(format, ending), "]\n");
}

double any_real(void)
{
  const double ends[] = {0,    -0.0,     0.5,    1.5,     2.5,      0.125,     999999.5, 9.9999995,
                         1e-5, 0.000099, 5e-324, DBL_MAX, INFINITY, -INFINITY, NAN,      1e21};
  if (below(3) == 0)
    return ends[below(sizeof ends / sizeof *ends)];
  return (below(20001) - 10000) * (below(2) ? pow(2, below(20) - 14) : pow(10, below(40) - 22));
}

void start(void)
{
  const char *wholes[] = {"d",  "i",   "u",  "x",   "X",   "o", "ld",
                          "lu", "llx", "hd", "hhu", "hhd", "zu"};
  const char *reals[] = {"f", "F", "e", "E", "g", "G", "lf"};
  for (int i = 0; i < 1500; i++) {
    long whole = below(5) ? (long)state >> below(64) : 0;
    printf(format_with(wholes[below(13)]), whole);
    printf(format_with(reals[below(7)]), any_real());
  }
  for (int i = 0; i < 60; i++) {
    printf(format_with("s"), "words");
    printf(format_with("c"), 'a' + below(26));
    printf("[%*.*f] [%-*d] 100%% año\n", below(21) - 10, below(9) - 3, any_real(), below(9), i);
  }

  char few[6];
  printf("%d %s ", snprintf(few, sizeof few, "%d", 123456789), few);
  printf("%d %d %d\n", snprintf(few, 0, "abc"), strcmp("é", "z"), memcmp("ab", "ac", 2));
  printf("%d %d\n", puts("line"), putchar('!'));
}
