/* A study of tunnelling: shots that start evenly spaced within one move of the left paddle. */
#include "i18n/i18n.h"
#include "scenes/court/studies.h"

static bool try_shots(const Machine *machine, const State *state, Findings *findings,
                      GError **error)
{
  Machine range = court_trial_machine(machine, BALL_FEATURES | FEATURE_BIT(COURT_CAP));
  int through = 0;
  for (int i = 0; i < SHOTS_TRIED; i++) {
    State trial;
    CourtState *court = court_trial_begin(&trial, state);
    Court *game = &court->game;
    double away = game->ball.speed * (i + 0.5) / SHOTS_TRIED;
    Point from = {face_of(game->left, game->ball.radius) + away, game->left.y};
    court_throw(&game->ball, from, 3 * PI / 2);
    game->wall.right = COURT_WIDTH;
    if (!machine_advance(&range, &trial, &(Batch){.ticks = 3}, error))
      return false;
    findings->values[SHOTS_FIRST_RESULT + i] = court->path.tunnels > 0;
    through += court->path.tunnels > 0;
  }
  findings->values[SHOTS_THROUGH_SHARE] = (double)through / SHOTS_TRIED;
  findings->count = SHOTS_FIRST_RESULT + SHOTS_TRIED;
  return true;
}

static const Quantity figures[] = {
  [SHOTS_THROUGH_SHARE] = {.name = "shots.through",
                           .label = N_("Shots that go through"),
                           .unit = UNIT_SHARE},
};

const Study court_shots_study = {
  .carry_out = try_shots,
  .figures = figures,
  .figure_count = G_N_ELEMENTS(figures),
};
