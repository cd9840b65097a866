/* The race is drawn in one of three ways: as lanes, as columns, or as one computer's game. */
#pragma once

#include "draw/view.h"
#include "scenes/boxes.h"
#include "scenes/race/model.h"

static inline const RaceState *race_of(const Moment *moment)
{
  return (const RaceState *)moment->state->bytes;
}

/* `shift` moves it from its own computer's screen to its place on the stage. */
void race_draw_player(Canvas *canvas, const Player *player, Point shift, Pen pen);
void race_name_computer(Canvas *canvas, const Computer *computer, Point place, Anchor anchor);

void race_draw_lanes(Canvas *canvas, const Moment *moment);
void race_draw_columns(Canvas *canvas, const Moment *moment);
void race_draw_game(Canvas *canvas, const Moment *moment);

/* A lane's strip of frames, standing on the y `floor_y`. */
void race_draw_strip(Canvas *canvas, const Moment *moment, const Computer *computer,
                     double floor_y);
