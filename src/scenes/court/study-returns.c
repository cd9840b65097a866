/* Studies of opponents: each faces the same thousand returns, and we count its misses. */
#include "i18n/i18n.h"
#include "scenes/court/studies.h"

#include <string.h>

enum {
  /* A ball that has barely any speed must not keep the study running for ever. */
  LONGEST_RETURN = 1200,
};

static const unsigned RETURN_FEATURES = BALL_FEATURES | FEATURE_BIT(COURT_WALLS) |
                                        FEATURE_BIT(COURT_HEADING) | FEATURE_BIT(COURT_PREDICT) |
                                        FEATURE_BIT(COURT_OPPONENT);

/* Sets up one return, and says how many ticks it takes to get past the paddle. */
static int throw_return(Court *game, Random *random)
{
  Ball *ball = &game->ball;
  double half = game->right.height / 2;
  double y =
    random_between(random, game->wall.top + ball->radius, game->wall.bottom - ball->radius);
  game->right.y = random_between(random, game->wall.top + half, game->wall.bottom - half);
  game->right.target = game->right.y;
  court_throw(ball, (Point){30, y}, random_between(random, DEGREES(30), DEGREES(150)));
  game->random = (Random){(unsigned long long)random_below(random, G_MAXINT)};

  double behind = game->right.x + court_reach(&game->right, ball).x;
  return (int)clamp(ceil((behind - ball->x) / ball->vx), 1, LONGEST_RETURN);
}

static bool count_misses(const Machine *machine, const Rule *opponent, const State *state,
                         double *share, GError **error)
{
  Machine match = court_trial_machine(machine, RETURN_FEATURES);
  match.rules[COURT_OPPONENT] = opponent;
  Random random = {0};
  int missed = 0;
  for (int i = 0; i < RETURNS_TRIED; i++) {
    State trial;
    CourtState *court = court_trial_begin(&trial, state);
    int ticks = throw_return(&court->game, &random);
    /* The first of the batch's ticks is the start, tick 0. */
    if (!machine_advance(&match, &trial, &(Batch){.ticks = 1 + ticks}, error))
      return false;
    missed += court->paddles[SIDE_RIGHT].hits == 0;
  }
  *share = (double)missed / RETURNS_TRIED;
  return true;
}

static bool try_opponent(const Machine *machine, const State *state, Findings *findings,
                         GError **error)
{
  findings->count = 1;
  return count_misses(machine, machine->rules[COURT_OPPONENT], state, findings->values, error);
}

const Study court_misses_study = {
  .carry_out = try_opponent,
  .figures = &(const Quantity){.name = "missed", .label = N_("Returns missed"), .unit = UNIT_SHARE},
  .figure_count = 1,
};

/* Each is "missed." and the name of a rule. */
static const Quantity kinds[TOURNAMENT_KINDS] = {
  {.name = "missed.perfect", .label = N_("Returns missed"), .unit = UNIT_SHARE},
  {.name = "missed.blunder", .label = N_("Returns missed"), .unit = UNIT_SHARE},
  {.name = "missed.slow", .label = N_("Returns missed"), .unit = UNIT_SHARE},
  {.name = "missed.chase", .label = N_("Returns missed"), .unit = UNIT_SHARE},
  {.name = "missed.late", .label = N_("Returns missed"), .unit = UNIT_SHARE},
  {.name = "missed.human", .label = N_("Returns missed"), .unit = UNIT_SHARE},
  {.name = "missed.tuned", .label = N_("Returns missed"), .unit = UNIT_SHARE},
};

const Rule *court_tournament_kind(int kind)
{
  const char *name = strchr(kinds[kind].name, '.') + 1;
  return feature_find_rule(&court_features.rows[COURT_OPPONENT], name, NULL);
}

static bool hold_tournament(const Machine *machine, const State *state, Findings *findings,
                            GError **error)
{
  const Rule *own = machine->rules[COURT_OPPONENT];
  bool edited = own && (own->stands_in_for || !own->code->run);
  findings->count = TOURNAMENT_KINDS + edited;
  for (int kind = 0; kind < findings->count; kind++) {
    const Rule *opponent = kind < TOURNAMENT_KINDS ? court_tournament_kind(kind) : own;
    if (!count_misses(machine, opponent, state, &findings->values[kind], error))
      return false;
  }
  return true;
}

const Study court_tournament_study = {
  .carry_out = hold_tournament,
  .figures = kinds,
  .figure_count = TOURNAMENT_KINDS,
};
