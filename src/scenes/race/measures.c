#include "scenes/race/measures.h"

#include "scenes/numbers.h"

#include <math.h>

double race_true_peak(const Race *game)
{
  return game->launch * game->launch / (2 * game->gravity);
}

void race_measure_run(Computer *computer, const Race *game, const Player *before)
{
  double moved = game->player.x - before->x;
  double wanted = before->direction * game->speed * game->dt;

  computer->drift += moved - wanted;
  computer->ideal_x =
    clamp(computer->ideal_x + wanted, before->radius, RACE_WIDTH - before->radius);
  if (wanted > 0)
    computer->right_pace = moved / game->dt;
  if (wanted < 0)
    computer->left_pace = -moved / game->dt;
  if (fabs(moved) > fabs(computer->leap) + TINY) {
    computer->leap_from = before->x;
    computer->leap = moved;
  }
}

void race_measure_fall(Computer *computer, const Race *game, const Player *before)
{
  Player *real = &computer->real_body;
  bool pushed = before->y != computer->fallen.y || before->vy != computer->fallen.vy;
  if (pushed || real->y >= game->ground)
    *real = *before;

  double gain = game->gravity * game->dt;
  real->y += (real->vy + gain / 2) * game->dt;
  real->vy += gain;
  computer->fallen = game->player;
  computer->fall_drift = MIN(game->ground, game->player.y) - MIN(game->ground, real->y);
}

void race_measure_jump(Computer *computer, const Race *game, const Player *before)
{
  double height = game->ground - game->player.y;
  bool took_off = before->y >= game->ground && height > 0;
  if (took_off || height > computer->peak)
    computer->peak = height;
}

void race_measure_frame(Computer *computer, int updates)
{
  computer->game_time += updates * computer->dt;
  computer->strip[(computer->frame_tick - 1) % STRIP_TICKS] =
    (StripMark){.drawn = true, .updates = (guint8)MIN(updates, G_MAXUINT8)};
}

/* The one farther from 0. It keeps NaN, which must not pass for a small error. */
static double worse(double so_far, double error)
{
  return isnan(so_far) || fabs(so_far) >= fabs(error) ? so_far : error;
}

void race_measure_errors(RaceState *state, const Tick *tick)
{
  const Race *game = &state->game;
  Errors errors = {0};
  for (int i = 0; i < COMPUTER_COUNT; i++) {
    const Computer *computer = &state->computers[i];
    double real_time = (double)computer->frame_tick / RACE_TICKS_A_SECOND;
    errors.run_drift = worse(errors.run_drift, computer->drift);
    errors.fall_drift = worse(errors.fall_drift, computer->fall_drift);
    errors.clock_drift = worse(errors.clock_drift, computer->game_time - real_time);
    if (computer_has_peaked(computer))
      errors.jump = worse(errors.jump, fabs(computer->peak - race_true_peak(game)));
    if (tick_has(tick, RACE_WALL))
      errors.through += computer->player.x > game->wall.x + game->wall.thickness;
  }
  errors.run = fabs(errors.run_drift);
  errors.clock = fabs(errors.clock_drift);
  state->errors = errors;
  state->best_score = MAX(state->best_score, game->score);
}

void race_advance_strips(RaceState *state, int tick)
{
  for (int i = 0; i < COMPUTER_COUNT; i++)
    state->computers[i].strip[(tick - 1) % STRIP_TICKS] = (StripMark){0};
}
