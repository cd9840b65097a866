#include "draw/tint.h"

#include "engine/prelude.h"

/* A screen's light grows with about this power of the number that it is given. */
static const double GAMMA = 2.2;

double colour_luminance(Colour colour)
{
  return 0.2126 * pow(colour.red, GAMMA) + 0.7152 * pow(colour.green, GAMMA) +
         0.0722 * pow(colour.blue, GAMMA);
}

/* Red, green or blue: full within 60° of its own hue, and least from 120° away. */
static float primary(int hue, int own_hue, double saturation)
{
  double away = fabs((hue - own_hue + 540) % 360 - 180.0);
  return (float)(1 - saturation * clamp(away / 60 - 1, 0, 1));
}

static Colour colour_of(int hue, double saturation, double luminance)
{
  Colour full = {primary(hue, 0, saturation), primary(hue, 120, saturation),
                 primary(hue, 240, saturation), 1};
  float dimming = (float)fmin(pow(luminance / colour_luminance(full), 1 / GAMMA), 1);
  return (Colour){full.red * dimming, full.green * dimming, full.blue * dimming, 1};
}

Colour tinted_colour(Theme theme, Ink ink, int hue)
{
  static const double saturations[INK_COUNT] = {
    [INK_OUTSIDE] = 0.7, [INK_BACKGROUND] = 0.7, [INK_GRID] = 0.62, [INK_WALL] = 0.36};
  Colour plain = palette_colour(theme, ink);
  if (hue == 0 || theme != THEME_NIGHT || saturations[ink] == 0)
    return plain;
  return colour_of(hue, saturations[ink], colour_luminance(plain));
}

Colour hue_accent(int hue)
{
  return hue == 0 ? palette_colour(THEME_NIGHT, INK_WALL) : colour_of(hue, 0.72, 0.22);
}
