/* Drawings name their colours by role, and a theme says what each role looks like. */
#pragma once

typedef enum {
  INK_TEXT,
  INK_MUTED,
  INK_OUTSIDE, /* beyond the game's own screen */
  INK_BACKGROUND,
  INK_GRID,
  INK_WALL,
  INK_PLAIN, /* the thing to watch, in a step that has no bug */
  INK_BUGGY,
  INK_FIXED,
  INK_X, /* anything along x */
  INK_Y, /* anything along y */
  INK_ANGLE,
  INK_GOOD,
  INK_BAD,
  INK_GOLD,
  INK_COUNT,
} Ink;

typedef enum {
  THEME_NIGHT,
  THEME_CONTRAST,
  THEME_PAPER,
} Theme;

typedef struct {
  float red, green, blue, alpha;
} Colour;

Colour colour_of_hex(unsigned rgb);
Colour palette_colour(Theme theme, Ink ink);
