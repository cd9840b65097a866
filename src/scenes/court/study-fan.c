/* A study of deflection: where the ball would go from each part of each paddle. */
#include "i18n/i18n.h"
#include "scenes/court/measures.h"
#include "scenes/court/studies.h"

double court_fan_offset(const Paddle *paddle, int ray)
{
  return paddle->height * ((double)ray / (FAN_RAYS - 1) - 0.5);
}

/* The ball arrives as it last did on that side, from half a move away. */
static bool try_hit(const Machine *machine, const State *state, Side side, int ray, double *angle,
                    GError **error)
{
  State trial;
  Court *game = &court_trial_begin(&trial, state)->game;
  Ball *ball = &game->ball;
  game->left.y = game->right.y = COURT_HEIGHT / 2.0;

  const Paddle *paddle = court_paddle(game, side);
  Point contact = {face_of(*paddle, ball->radius), paddle->y + court_fan_offset(paddle, ray)};
  court_throw(ball, contact, ((const CourtState *)state->bytes)->paddles[side].incoming);
  ball->x -= ball->vx / 2;
  ball->y -= ball->vy / 2;
  if (!machine_advance(machine, &trial, &(Batch){.ticks = 2}, error))
    return false;
  *angle = ball->angle;
  return true;
}

/* For a level ball, a fair fan is its own mirror image, and that of the other paddle's. */
static double unevenness(const double *angles, int paddles)
{
  double most = 0;
  for (int ray = 0; ray < FAN_RAYS; ray++) {
    most = fmax(most, angle_apart(angles[ray], PI - angles[FAN_RAYS - 1 - ray]));
    if (paddles > 1)
      most = fmax(most, angle_apart(angles[ray], -angles[FAN_RAYS + ray]));
  }
  return most;
}

/* Negative if a lower hit on the left paddle ever sends the ball higher. */
static double smallest_step(const double *angles)
{
  double least = PI;
  for (int ray = 1; ray < FAN_RAYS; ray++)
    least = fmin(least, angles[ray] - angles[ray - 1]);
  return least;
}

static bool try_fans(const Machine *machine, const State *state, Findings *findings, GError **error)
{
  Machine range = court_trial_machine(machine, BALL_FEATURES | FEATURE_BIT(COURT_DEFLECT));
  int paddles = court_paddle_count(machine, &((const CourtState *)state->bytes)->game);
  double *angles = &findings->values[FAN_FIRST_ANGLE];

  *findings = (Findings){.count = FAN_FIRST_ANGLE + paddles * FAN_RAYS};
  for (int i = 0; i < paddles * FAN_RAYS; i++)
    if (!try_hit(&range, state, i / FAN_RAYS, i % FAN_RAYS, &angles[i], error))
      return false;
  findings->values[FAN_SPREAD] = angle_apart(angles[0], angles[FAN_RAYS - 1]);
  findings->values[FAN_UNEVENNESS] = unevenness(angles, paddles);
  findings->values[FAN_SMALLEST_STEP] = smallest_step(angles);
  return true;
}

static const Quantity figures[] = {
  [FAN_SPREAD] = {.name = "fan.spread", .label = N_("Width of the fan"), .unit = UNIT_RADIANS},
  [FAN_UNEVENNESS] = {.name = "fan.uneven",
                      .label = N_("Unevenness of the fan"),
                      .unit = UNIT_RADIANS},
  [FAN_SMALLEST_STEP] = {.name = "fan.step",
                         .label = N_("Smallest gap between the fan's arrows"),
                         .unit = UNIT_RADIANS},
};

const Study court_fan_study = {
  .carry_out = try_fans,
  .live = true,
  .figures = figures,
  .figure_count = G_N_ELEMENTS(figures),
};
