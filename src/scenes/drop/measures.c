#include "scenes/drop/measures.h"

#include "scenes/numbers.h"

#include <string.h>

/* Where a real ball with this speed would stop rising. */
static double reach(const Drop *game)
{
  const Ball *ball = &game->ball;
  return game->gravity > TINY ? ball->y - ball->vy * ball->vy / (2 * game->gravity) : ball->y;
}

static double height(const Drop *game)
{
  return game->floor.top - (game->ball.y + game->ball.radius);
}

void drop_measure_energy_afresh(DropState *state)
{
  state->flight.start_reach = reach(&state->game);
}

void drop_measure_contact(DropState *state)
{
  const Drop *game = &state->game;
  state->contact = (Contact){.depth = -height(game), .vy = game->ball.vy};
}

void drop_measure_bounce(DropState *state, const Ball *before)
{
  const Ball *ball = &state->game.ball;
  if (!(before->vy > 0 && ball->vy < before->vy))
    return;

  Bounce *bounce = &state->bounce;
  bounce->count += ball->vy < 0;
  bounce->impact = before->vy;
  bounce->rebound = fabs(ball->vy);
  bounce->share = bounce->rebound / bounce->impact;
}

static void add_peak(Peaks *peaks, double y)
{
  if (peaks->count >= PEAKS_KEPT)
    memmove(peaks->ys, peaks->ys + 1, sizeof peaks->ys - sizeof y);
  peaks->ys[CLAMP(peaks->count, 0, PEAKS_KEPT - 1)] = y;
  peaks->latest = y;
  peaks->count++;
}

static bool skipped_floor(const Drop *game, const Ball *before)
{
  return before->y + before->radius < game->floor.top && game->ball.vy > 0 &&
         game->ball.y + game->ball.radius > game->floor.top + game->floor.thickness;
}

void drop_measure_tick(DropState *state, const Ball *before, int tick)
{
  const Ball *ball = &state->game.ball;
  Flight *flight = &state->flight;

  flight->moved = ball->y - before->y;
  flight->still = fabs(flight->moved) < TINY ? flight->still + 1 : 0;
  if (tick <= MOVES_KEPT)
    flight->ys[tick] = ball->y;
  if (before->vy < -TINY && ball->vy >= -TINY)
    add_peak(&state->peaks, fmin(before->y, ball->y));
  if (skipped_floor(&state->game, before))
    state->leap = (Leap){.tick = tick, .from = before->y, .to = ball->y};
}

void drop_measure_moment(DropState *state)
{
  const Drop *game = &state->game;
  Flight *flight = &state->flight;

  flight->height = height(game);
  flight->sunk = flight->height < 0 ? -flight->height : 0;
  flight->gained = flight->start_reach - reach(game);
  state->best_streak = MAX(state->best_streak, game->streak);
}
