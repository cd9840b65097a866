/* Follows one shape from frame to frame. A game never says that this circle is the one that it drew
 * a tick ago, so that is judged by the call that drew it, its turn in that call, and its place. */
#pragma once

#include "game/frame.h"

/* What matters of a frame's things of one kind. Free it with g_array_unref(). */
GArray *lookalikes_in(const Frame *frame, DrawnKind kind);

typedef struct {
  int feature, call;
  int ordinal, company; /* its turn among those that the call drew, and how many they were */
  bool is_tile;
  bool is_gone; /* one that is drawn alone may only be blinking; one of many is not seen again */
  double size;
  Point place;  /* in the world */
  Point stride; /* since the frame before; NAN at first */
} Quarry;

Quarry quarry_of(const Frame *frame, int index);

/* Moves it on to the next frame, or back to the one before. False if it is not in that one. */
bool quarry_follow(Quarry *quarry, const GArray *from, const GArray *to);
