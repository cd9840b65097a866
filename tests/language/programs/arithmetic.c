/* Every operator on every kind of number, at the values where conversions go wrong. */
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define SHOW(value) printf("%s = %.17g (%d)\n", #value, (double)(value), (int)sizeof(value))

enum colour {
  RED,
  GREEN = 5,
  BLUE
};
enum way {
  BACK = -1,
  STILL,
  ON
};

static void promotions(char c, unsigned char byte, short s, unsigned short word, unsigned u, long l)
{
  SHOW(c + byte);
  SHOW(~byte);
  SHOW(-word);
  SHOW(s * c);
  SHOW(c < u);
  SHOW(l < u);
  SHOW(u - 8);
  SHOW(u / c);
  SHOW(-u);
  SHOW(l % 7);
  SHOW(l / -7);
  SHOW(l >> 3);
  SHOW(byte << 20);
  SHOW(u << 31);
  SHOW(1UL << byte / 5);
  SHOW((unsigned long)l % 1000);
  SHOW(c ? s : 1.5f);
  SHOW(u > 3 ? -1 : u);
  byte += 100;
  c *= 50;
  s >>= 2;
  word--;
  u -= 10;
  l ^= u;
  printf("%d %d %d %d %u %ld\n", byte, c, s, word, u, l);
}

static void reals(float f, double d, long big)
{
  SHOW(f * f + f);
  SHOW(f * d);
  SHOW(f / 3);
  SHOW((float)d == d);
  SHOW((float)big);
  SHOW((double)(unsigned long)-big);
  SHOW((int)-d);
  SHOW((unsigned char)(d * 90));
  SHOW((unsigned long)(d * 4e18) / 1000);
  SHOW((bool)(d / 100));
  SHOW(-(d - d));
  SHOW(d - d * f);
  SHOW(fmod(-d, 1));
  SHOW(round(-2.5) + floor(-d) + ceil(d) + trunc(-d));
  SHOW(sqrtf(f));
  double nothing = (d - d) / (d - d);
  printf("%d%d%d%d%d%d %d\n", nothing < d, nothing >= d, nothing == nothing, nothing != nothing,
         !(nothing > d), !nothing, nothing ? 1 : 2);
  int whole = 7;
  whole *= d;
  whole -= 0.5;
  f++;
  SHOW(whole + f);
}

void start(void)
{
  promotions(-3, 200, -300, 0, 7, -123456789012);
  reals(0.1f, 2.7, (1L << 53) + (1L << 29) + 1);
  SHOW(0x7FFFFFFF);
  SHOW(0x80000000);
  SHOW(2147483648);
  SHOW(017 + 0xFul + 1e2 + .5 + 0x1p-2);
  SHOW('a' + '\n' + '\x41' + '\101' + '\377');
  SHOW(INT_MIN / 2 % 7);
  SHOW((int8_t)200 + (uint16_t)-1);
  enum colour colour = RED;
  enum way way = STILL;
  SHOW(colour - 1);
  SHOW(way - 1 + BLUE);
  bool truth = 256;
  truth++;
  SHOW(truth + truth);
}
