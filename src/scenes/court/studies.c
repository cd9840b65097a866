#include "scenes/court/studies.h"

#include "scenes/court/velocity.h"

#include <string.h>

Machine court_trial_machine(const Machine *machine, unsigned kept)
{
  Machine trial = *machine;
  for (int feature = 0; feature < COURT_FEATURE_COUNT; feature++)
    if (!(kept & FEATURE_BIT(feature)))
      trial.rules[feature] = NULL;
  return trial;
}

void court_trial_forget(State *trial)
{
  trial->size = offsetof(State, bytes) + sizeof(CourtState);
  trial->kept_count = 0;
}

CourtState *court_trial_begin(State *trial, const State *state)
{
  CourtState *court = (CourtState *)trial->bytes;
  memcpy(trial, state, offsetof(State, bytes));
  *court = (CourtState){.game = ((const CourtState *)state->bytes)->game};
  court_trial_forget(trial);
  trial->tick = BEFORE_START;
  court->game.waiting = false;
  court->game.mind = (Mind){0};
  return court;
}

void court_throw(Ball *ball, Point from, double angle)
{
  ball->x = from.x;
  ball->y = from.y;
  ball->angle = angle;
  court_set_parts(ball);
}
