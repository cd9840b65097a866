/* The court's aids, by the lesson that brings them in. Each draws those that the moment shows. */
#pragma once

#include "draw/view.h"
#include "scenes/boxes.h"
#include "scenes/court/studies.h"

static inline const CourtState *court_of(const Moment *moment)
{
  return (const CourtState *)moment->state->bytes;
}

static inline Point ball_centre(const Ball *ball)
{
  return (Point){ball->x, ball->y};
}

static inline const CourtState *exact_court_of(const Moment *moment)
{
  return (const CourtState *)moment->exact->bytes;
}

/* A question is asked at tick 0, where a study's findings would give its answer away. */
static inline bool shows_findings(const Moment *moment, int aid)
{
  return moment_shows(moment, aid) && moment->findings && moment->state->tick > 0;
}

static inline int paddle_count(const Moment *moment)
{
  return court_paddle_count(moment->machine, &court_of(moment)->game);
}

static inline Words in_degrees(double radians)
{
  return number_rounded(radians * 180 / PI, 0);
}

void court_note_axes(Canvas *canvas);
void court_note_motion(Canvas *canvas, const Moment *moment);
void court_note_angles(Canvas *canvas, const Moment *moment);
void court_note_serves(Canvas *canvas, const Moment *moment);
void court_note_paddles(Canvas *canvas, const Moment *moment);
void court_note_tunnelling(Canvas *canvas, const Moment *moment);
void court_note_deflection(Canvas *canvas, const Moment *moment);
void court_note_opponent(Canvas *canvas, const Moment *moment);
void court_note_match(Canvas *canvas, const Moment *moment);

/* These go behind the ball, so that they never hide it from someone who is playing. */
void court_draw_boxes(Canvas *canvas, const Moment *moment);
void court_draw_scoreboard(Canvas *canvas, const Moment *moment);
void court_draw_opponent_labels(Canvas *canvas, const Moment *moment);
void court_draw_tournament(Canvas *canvas, const Moment *moment);
