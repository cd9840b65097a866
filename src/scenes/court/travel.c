#include "scenes/court/travel.h"

#include "scenes/court/measures.h"

void court_follow_velocity(Tick *tick, Ball *ball)
{
  if (tick_has(tick, COURT_DIRECTION)) {
    tick_run(tick, COURT_DIRECTION);
    return;
  }
  ball->speed = sqrt(ball->vx * ball->vx + ball->vy * ball->vy);
  ball->angle = fmod(atan2(ball->vx, -ball->vy) + 2 * PI, 2 * PI);
}

static void bounce_off_walls(Tick *tick, CourtState *state)
{
  Ball *ball = &state->game.ball;
  Ball before = *ball;
  tick_run(tick, COURT_WALLS);
  if (ball->vx != before.vx || ball->vy != before.vy || ball->angle != before.angle)
    court_follow_velocity(tick, ball);
  court_measure_bounce(state, &before);
}

/* Returns whether the ball changed sides. */
static bool bounce_off_paddle(Tick *tick, CourtState *state)
{
  Ball *ball = &state->game.ball;
  bool went_right = ball->vx > 0;
  tick_run(tick, COURT_HIT);
  court_follow_velocity(tick, ball);
  if ((ball->vx > 0) == went_right)
    return false;

  tick_run(tick, COURT_DEFLECT);
  tick_run(tick, COURT_TRIGGER);
  tick_run(tick, COURT_FASTER);
  court_follow_velocity(tick, ball);
  return true;
}

static bool meet_paddle(Tick *tick, CourtState *state, Side side)
{
  Court *game = &state->game;
  Leg leg = {.from = game->from, .to = {game->ball.x, game->ball.y}};

  game->paddle = *court_paddle(game, side);
  game->touching = false;
  tick_run(tick, COURT_TOUCH);
  state->paddles[side].touched |= game->touching;

  bool bounced = game->touching && bounce_off_paddle(tick, state);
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
    tick_run(tick, COURT_MOVE);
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
  tick_run(tick, COURT_MOVE);
  bounce_off_walls(tick, state);
}
