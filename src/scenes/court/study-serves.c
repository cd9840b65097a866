/* A study of the serve rule: a hundred serves, and how many of them are slow to cross. */
#include "i18n/i18n.h"
#include "scenes/court/studies.h"

bool court_serve_is_slow(const Court *game, double angle)
{
  double distance = (game->wall.right - game->wall.left) / 2 - game->ball.radius;
  return fabs(game->ball.speed * sin(angle)) * SLOW_SERVE_SECONDS * game->tick_rate < distance;
}

static bool try_serves(const Machine *machine, const State *state, Findings *findings,
                       GError **error)
{
  State trial;
  state_copy(&trial, state);
  court_trial_forget(&trial);
  CourtState *court = (CourtState *)trial.bytes;
  court->game.random = (Random){0};
  court->serve_first = true;

  int slow = 0;
  int quarters[4] = {0};
  double steepest = PI;
  double flattest = 0;
  for (int i = 0; i < SERVES_TRIED; i++) {
    trial.tick = BEFORE_START;
    court->game.serve.to_right = i % 2 == 0;
    if (!machine_advance(machine, &trial, &(Batch){.ticks = 1}, error))
      return false;
    findings->values[SERVES_FIRST_ANGLE + i] = court->game.ball.angle;
    slow += court_serve_is_slow(&court->game, court->game.ball.angle);
    quarters[2 * (court->game.ball.vx > 0) + (court->game.ball.vy > 0)]++;
    steepest = fmin(steepest, court->serves.slant);
    flattest = fmax(flattest, court->serves.slant);
  }
  findings->values[SERVES_SLOW_SHARE] = (double)slow / SERVES_TRIED;
  findings->values[SERVES_SPREAD] = flattest - steepest;
  int rarest = MIN(MIN(quarters[0], quarters[1]), MIN(quarters[2], quarters[3]));
  findings->values[SERVES_RAREST_QUARTER] = (double)rarest / SERVES_TRIED;
  findings->count = SERVES_FIRST_ANGLE + SERVES_TRIED;
  return true;
}

static const Quantity figures[] = {
  [SERVES_SLOW_SHARE] = {.name = "serves.slow", .label = N_("Slow serves"), .unit = UNIT_SHARE},
  [SERVES_SPREAD] = {.name = "serves.spread",
                     .label = N_("Variety of the serves"),
                     .unit = UNIT_RADIANS},
  [SERVES_RAREST_QUARTER] = {.name = "serves.rarest",
                             .label = N_("Serves in the least used quarter of the circle"),
                             .unit = UNIT_SHARE},
};

const Study court_serves_study = {
  .carry_out = try_serves,
  .figures = figures,
  .figure_count = G_N_ELEMENTS(figures),
};
