/* The quantities that mean the same in every scene with a ball. Each macro begins a row of the
 * scene's table, and the scene adds its own starting value and range. */
#pragma once

#include "engine/quantity.h"
#include "i18n/i18n.h"

// clang-format off
#define BALL_X(Type)                                                                               \
  .name = "ball.x",                                                                                \
  .label = N_("Position x"),                                                                       \
  .meaning = N_("How far the ball's centre is from the left."),                                    \
  .kind = VARIABLE,                                                                                \
  .unit = UNIT_PIXELS,                                                                             \
  .field = FIELD(Type, game.ball.x),                                                               \
  .glides = true

#define BALL_Y(Type)                                                                               \
  .name = "ball.y",                                                                                \
  .label = N_("Position y"),                                                                       \
  .meaning = N_("How far down the ball's centre is from the top."),                                \
  .kind = VARIABLE,                                                                                \
  .unit = UNIT_PIXELS,                                                                             \
  .field = FIELD(Type, game.ball.y),                                                               \
  .glides = true

#define BALL_VX(Type)                                                                              \
  .name = "ball.vx",                                                                               \
  .label = N_("Horizontal speed, vx"),                                                             \
  .meaning = N_("What each tick adds to x. Negative is to the left."),                             \
  .kind = VARIABLE,                                                                                \
  .unit = UNIT_PIXELS_PER_TICK,                                                                    \
  .field = FIELD(Type, game.ball.vx)

#define BALL_VY(Type)                                                                              \
  .name = "ball.vy",                                                                               \
  .label = N_("Vertical speed, vy"),                                                               \
  .meaning = N_("What each tick adds to y. Negative is upward."),                                  \
  .kind = VARIABLE,                                                                                \
  .unit = UNIT_PIXELS_PER_TICK,                                                                    \
  .field = FIELD(Type, game.ball.vy)

#define BALL_RADIUS(Type)                                                                          \
  .name = "ball.radius",                                                                           \
  .label = N_("Radius"),                                                                           \
  .meaning = N_("From the ball's centre to its edge."),                                            \
  .kind = PARAMETER,                                                                               \
  .unit = UNIT_PIXELS,                                                                             \
  .field = FIELD(Type, game.ball.radius)
// clang-format on
