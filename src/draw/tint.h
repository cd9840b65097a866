/* Gives a stage its own look. Only the scenery changes, and each part of it keeps its brightness,
 * so whatever is drawn on it stands out as much, and means the same, in every hue. */
#pragma once

#include "draw/palette.h"

/* `hue` is in degrees round the colour wheel. With 0, and in all but the night theme, this is the
 * palette's own colour. */
Colour tinted_colour(Theme theme, Ink ink, int hue);

/* For a heading or a border that goes with a stage of that hue. It shows on light and on dark. */
Colour hue_accent(int hue);

/* How bright it looks, from 0 to 1. */
double colour_luminance(Colour colour);
