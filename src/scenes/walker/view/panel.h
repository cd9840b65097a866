/* The panel under the walker: the keys, the game's list of them, and the strip of events. */
#pragma once

#include "draw/view.h"
#include "scenes/boxes.h"
#include "scenes/walker/model.h"

enum {
  PANEL_TOP = 280,
};

static inline const WalkerState *walker_of(const Moment *moment)
{
  return (const WalkerState *)moment->state->bytes;
}

void walker_draw_panel(Canvas *canvas, const Moment *moment);
