/* The quantities that mean the same in every scene with a ball. Each macro begins a row of the
 * scene's table, and the scene adds its own starting value and range. */
#pragma once

#include "i18n/i18n.h"
#include "scenes/rows.h"

// clang-format off
#define BALL_X                                                                                     \
  VARIABLE(ball.x),                                                                                \
  .label = N_("Position x"),                                                                       \
  .meaning = N_("How far the ball's centre is from the left."),                                    \
  .unit = UNIT_PIXELS,                                                                             \
  .glides = true

#define BALL_Y                                                                                     \
  VARIABLE(ball.y),                                                                                \
  .label = N_("Position y"),                                                                       \
  .meaning = N_("How far down the ball's centre is from the top."),                                \
  .unit = UNIT_PIXELS,                                                                             \
  .glides = true

#define BALL_VX                                                                                    \
  VARIABLE(ball.vx),                                                                               \
  .label = N_("Horizontal speed, vx"),                                                             \
  .meaning = N_("What each tick adds to x. Negative is to the left."),                             \
  .unit = UNIT_PIXELS_PER_TICK

#define BALL_VY                                                                                    \
  VARIABLE(ball.vy),                                                                               \
  .label = N_("Vertical speed, vy"),                                                               \
  .meaning = N_("What each tick adds to y. Negative is upward."),                                  \
  .unit = UNIT_PIXELS_PER_TICK

#define BALL_RADIUS                                                                                \
  PARAMETER(ball.radius),                                                                          \
  .label = N_("Radius"),                                                                           \
  .meaning = N_("From the ball's centre to its edge."),                                            \
  .unit = UNIT_PIXELS
// clang-format on
