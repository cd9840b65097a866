/* The parts of the drop's drawing. */
#pragma once

#include "draw/view.h"
#include "scenes/drop/model.h"

static inline const DropState *drop_of(const Moment *moment)
{
  return (const DropState *)moment->state->bytes;
}

/* The ball starts at the top, so words go under the floor. `line` counts from 0. */
static inline Point under_floor(const Canvas *canvas, int line)
{
  return (Point){DROP_WIDTH / 2.0, DROP_HEIGHT - (2.6 - 1.2 * line) * canvas_line_height(canvas)};
}

void drop_note_ruler(Canvas *canvas);
/* Draws the other aids that the moment shows. */
void drop_note_aids(Canvas *canvas, const Moment *moment);

void drop_draw_hoops(Canvas *canvas, const Moment *moment);
