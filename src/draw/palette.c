#include "draw/palette.h"

static const unsigned themes[INK_COUNT][3] = {
  // clang-format off
  /*                  night     contrast  paper */
  [INK_TEXT]       = {0xf2f4fa, 0xffffff, 0x1c2030},
  [INK_MUTED]      = {0x9aa3bf, 0xdddddd, 0x5e6478},
  [INK_OUTSIDE]    = {0x141722, 0x000000, 0xf0f1f5},
  [INK_BACKGROUND] = {0x1c2030, 0x000000, 0xffffff},
  [INK_GRID]       = {0x282d42, 0x3c3c3c, 0xe4e6ee},
  [INK_WALL]       = {0x69729a, 0x9a9a9a, 0xa9afc6},
  [INK_PLAIN]      = {0xfff3d6, 0xffffff, 0x30364d},
  [INK_BUGGY]      = {0xff9f43, 0xffb000, 0xc64600},
  [INK_FIXED]      = {0x62c4f0, 0x5fd7ff, 0x1c71d8},
  [INK_X]          = {0xff8fb8, 0xff9ecb, 0xb8266a},
  [INK_Y]          = {0x7fe0b0, 0x7dffb8, 0x12774a},
  [INK_ANGLE]      = {0xc4a7ff, 0xd9c2ff, 0x7239c9},
  [INK_GOOD]       = {0x6fdc8c, 0x66ff88, 0x1a7f3c},
  [INK_BAD]        = {0xff6b6b, 0xff8080, 0xc01c28},
  [INK_GOLD]       = {0xffd54a, 0xffff00, 0x946a00},
  // clang-format on
};

Colour colour_of_hex(unsigned rgb)
{
  return (Colour){.red = (float)(rgb >> 16) / 255,
                  .green = (float)(rgb >> 8 & 0xff) / 255,
                  .blue = (float)(rgb & 0xff) / 255,
                  .alpha = 1};
}

Colour palette_colour(Theme theme, Ink ink)
{
  return colour_of_hex(themes[ink][theme]);
}
