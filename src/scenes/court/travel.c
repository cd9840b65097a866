#include "scenes/court/travel.h"

#include "scenes/court/measures.h"
#include "scenes/court/velocity.h"

/* Too little to see or to measure, and more than any rounding. */
static const double HAIR = 1e-9;

static bool is_at(const Ball *ball, Point place)
{
  return ball->x == place.x && ball->y == place.y;
}

/* Just touching a wall counts as a hit, whether the rule tests with <= or with <: a leg ends
 * exactly there, and would never get any deeper. So the rule is asked again, with the ball a hair
 * inside. */
static void press_on_wall(Tick *tick, Court *game)
{
  Point way = court_wall_just_touched(game);
  if (way.x == 0 && way.y == 0)
    return;

  Ball *ball = &game->ball;
  Point touching = {ball->x, ball->y};
  Point inside = {ball->x + way.x * HAIR, ball->y + way.y * HAIR};
  ball->x = inside.x;
  ball->y = inside.y;
  court_run(tick, COURT_WALLS);
  if (is_at(ball, inside)) {
    ball->x = touching.x;
    ball->y = touching.y;
  }
}

static void bounce_off_walls(Tick *tick, CourtState *state)
{
  Ball *ball = &state->game.ball;
  Ball before = *ball;
  court_run(tick, COURT_WALLS);
  bool went_on = ball->vx == before.vx && ball->vy == before.vy;
  /* Nearly every tick is this one, with nothing to measure. */
  if (went_on && is_at(ball, (Point){before.x, before.y}) && court_clear_of_walls(&state->game)) {
    state->walls.flips = 0;
    return;
  }

  if (went_on)
    press_on_wall(tick, &state->game);
  court_measure_bounce(state, &before);
}

/* Returns whether the ball changed sides. */
static bool bounce_off_paddle(Tick *tick, CourtState *state, Side side)
{
  Ball *ball = &state->game.ball;
  Ball before = *ball;
  court_run(tick, COURT_HIT);
  court_measure_rebound(state, side, &before);
  if ((ball->vx > 0) == (before.vx > 0))
    return false;

  court_run(tick, COURT_DEFLECT);
  court_run(tick, COURT_TRIGGER);
  court_run(tick, COURT_FASTER);
  return true;
}

static bool meet_paddle(Tick *tick, CourtState *state, Side side)
{
  Court *game = &state->game;
  const Paddle *paddle = court_paddle(game, side);
  Leg leg = {.from = game->from, .to = {game->ball.x, game->ball.y}};

  game->paddle = *paddle;
  game->touching = false;
  court_run(tick, COURT_TOUCH);
  bool in_front = (leg.to.x - face_of(*paddle, game->ball.radius)) * paddle->facing > 0;
  if (in_front && !game->touching && is_at(&game->ball, leg.to))
    return false;

  court_measure_touch(state, side, leg);
  bool bounced = game->touching && bounce_off_paddle(tick, state, side);
  if (bounced)
    court_measure_hit(state, side, leg, tick->state->tick);
  court_measure_leap(state, side, leg, bounced);
  return bounced;
}

/* A bounce off a paddle ends the move, so that the ball is seen there. */
static void travel_among_paddles(Tick *tick, CourtState *state)
{
  Court *game = &state->game;
  bool has_right = court_paddle_count(tick->machine, game) > 1;
  state->paddles[SIDE_LEFT].touched = state->paddles[SIDE_RIGHT].touched = false;
  state->path.stops[0] = (Point){game->ball.x, game->ball.y};

  for (int leg = 1; leg <= MAX_LEGS; leg++) {
    game->from = (Point){game->ball.x, game->ball.y};
    game->unfinished = false;
    court_run(tick, COURT_MOVE);
    bool bounced =
      meet_paddle(tick, state, SIDE_LEFT) || (has_right && meet_paddle(tick, state, SIDE_RIGHT));
    bounce_off_walls(tick, state);

    state->path.leg_count = leg;
    state->path.stops[leg] = (Point){game->ball.x, game->ball.y};
    if (bounced || !game->unfinished)
      return;
  }
}

void court_travel(Tick *tick, CourtState *state)
{
  state->game.moved = 0;
  if (tick_has(tick, COURT_TOUCH)) {
    travel_among_paddles(tick, state);
    return;
  }
  court_run(tick, COURT_MOVE);
  bounce_off_walls(tick, state);
}
