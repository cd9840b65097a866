/* The court's aids, by the lesson that brings them in. Each draws those that the moment shows. */
#pragma once

#include "draw/view.h"
#include "scenes/court/model.h"

static inline const CourtState *court_of(const Moment *moment)
{
  return (const CourtState *)moment->state->bytes;
}

static inline Point ball_centre(const Ball *ball)
{
  return (Point){ball->x, ball->y};
}

void court_note_axes(Canvas *canvas);
void court_note_motion(Canvas *canvas, const Moment *moment);
void court_note_angles(Canvas *canvas, const Moment *moment);
void court_note_serves(Canvas *canvas, const Moment *moment);
