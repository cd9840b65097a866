#include "engine/prelude.h"

/* SplitMix64: whole-number arithmetic only, so every machine draws the same numbers. */
static double next_share(Random *random)
{
  random->state += 0x9E3779B97F4A7C15ULL;
  unsigned long long bits = random->state;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
  bits ^= bits >> 31;
  return (double)(bits >> 11) / (double)(1ULL << 53);
}

double random_between(Random *random, double low, double high)
{
  return low + (high - low) * next_share(random);
}

int random_below(Random *random, int count)
{
  return (int)(next_share(random) * count);
}

bool random_chance(Random *random, double share)
{
  return next_share(random) < share;
}
