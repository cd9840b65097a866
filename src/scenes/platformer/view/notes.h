/* The parts of the platformer's view. */
#pragma once

#include "draw/view.h"
#include "scenes/boxes.h"
#include "scenes/platformer/model.h"

static inline const PlatformerState *platformer_of(const Moment *moment)
{
  return (const PlatformerState *)moment->state->bytes;
}

static inline Box player_box(Point centre)
{
  return box_around(centre, PLAYER_WIDTH, PLAYER_HEIGHT);
}

void platformer_draw_map(Canvas *canvas, const Moment *moment);

/* Each draws whichever of its aids the moment shows. */
void platformer_note_contact(Canvas *canvas, const Moment *moment);
void platformer_note_arcs(Canvas *canvas, const Moment *moment);
void platformer_note_timing(Canvas *canvas, const Moment *moment);
void platformer_note_race(Canvas *canvas, const Moment *moment);
