/* The court's experiments, and the order of what each one finds. */
#pragma once

#include "scenes/court/model.h"

/* A hundred serves: its figures, then the angle of each serve. */
enum {
  SERVES_SLOW_SHARE,
  SERVES_SPREAD,
  SERVES_RAREST_QUARTER,
  SERVES_FIRST_ANGLE,
  SERVES_TRIED = 100,
  SLOW_SERVE_SECONDS = 3,
};
extern const Study court_serves_study;

/* Whether a serve at this angle would take over SLOW_SERVE_SECONDS to reach a side. */
bool court_serve_is_slow(const Court *game, double angle);

/* Level shots at the left paddle: the share that go through, then 1 for each that does. */
enum {
  SHOTS_THROUGH_SHARE,
  SHOTS_FIRST_RESULT,
  SHOTS_TRIED = 100,
};
extern const Study court_shots_study;

/* Hits all along each paddle: its figures, then the angle out of each, left paddle first. */
enum {
  FAN_SPREAD,
  FAN_UNEVENNESS,
  FAN_SMALLEST_STEP,
  FAN_FIRST_ANGLE,
  FAN_RAYS = 9,
};
extern const Study court_fan_study;

/* How far below the paddle's centre this ray starts. */
double court_fan_offset(const Paddle *paddle, int ray);

/* A thousand returns. The misses study finds the share that the step's opponent misses. The
 * tournament finds it for each kind, and then for the step's if that has been edited. */
enum {
  RETURNS_TRIED = 1000,
  TOURNAMENT_KINDS = 7,
};
extern const Study court_misses_study, court_tournament_study;

const Rule *court_tournament_kind(int kind);

/* The rest is for setting up trials. */
#define FEATURE_BIT(feature) (1U << (feature))
#define BALL_FEATURES                                                                              \
  (FEATURE_BIT(COURT_MOVE) | FEATURE_BIT(COURT_TOUCH) | FEATURE_BIT(COURT_HIT) |                   \
   FEATURE_BIT(COURT_DIRECTION))

/* The machine with only the features in `kept`. */
Machine court_trial_machine(const Machine *machine, unsigned kept);

/* Drops what edited rules kept in the state, so that they start afresh when its ticks do. */
void court_trial_forget(State *trial);

/* Makes `trial` a copy of the game, before its start, with the ball in play and nothing measured.
 */
CourtState *court_trial_begin(State *trial, const State *state);

/* Sets the velocity in both forms, since either may be the one that leads. */
void court_throw(Ball *ball, Point from, double angle);
