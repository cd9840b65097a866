/* A machine is a scene with a rule chosen for each feature that is on.
 * machine_advance() is the one call that simulates: play, rewind, look-ahead and checks all use it.
 */
#pragma once

#include "engine/state.h"

struct Machine {
  const Scene *scene;
  const Rule *rules[MAX_FEATURES]; /* NULL where the feature is off */
};

/* A rule for any feature, which does nothing. */
extern const Rule empty_rule;

enum {
  MAX_CHANGES = 8,
};

typedef struct {
  int quantity;
  double before, after;
} Change;

/* What one feature did during one tick. */
typedef struct {
  int calls;
  bool changed_memory; /* anything at all, even a map, which no quantity names */
  int change_count;
  Change changes[MAX_CHANGES];
} FeatureLog;

void feature_log_change(FeatureLog *log, Change change);

typedef struct {
  FeatureLog features[MAX_FEATURES];
} TickLog;

/* Quantities to write down after every tick. */
typedef struct {
  const int *quantities;
  int count;
} Columns;

/* Every quantity of the scene. The result points into `quantities`. */
Columns columns_of_all(const Scene *scene, int quantities[MAX_QUANTITIES]);

/* Is given all that rules print, as they print it. */
typedef void (*Printer)(const char *text, size_t length);

/* The parts of a tick, by what can change the state in each. */
typedef enum {
  PHASE_NEW_TICK, /* nothing yet */
  PHASE_INPUT,
  PHASE_HAND, /* a slider or a drag */
  PHASE_SCENE,
  PHASE_RULE,
} Phase;

/* Is told just before each call of a rule that a log would list, and after each phase. */
typedef struct {
  void (*before_rule)(const Tick *tick, int feature, void *data);
  void (*after)(const Tick *tick, Phase phase, void *data); /* optional */
  void *data;
} Watcher;

/* Some ticks to compute in one go. */
struct Batch {
  int ticks;
  /* In order of tick. Those that are not for these ticks are passed over. */
  const Event *events;
  int event_count;
  /* Also apply the slider moves that wait for the next tick, so that a paused game shows them. */
  bool peek;
  /* Optional results: a row of the columns for each tick, and what the last tick did. */
  Columns columns;
  double *rows;
  TickLog *log;
  Watcher watcher; /* of every tick; it needs a log, which stays empty */
  Printer printer;
};

/* Only a rule that is not built in can make this fail. The state is then as it was. */
bool machine_advance(const Machine *machine, State *state, const Batch *batch, GError **error);

/* Whether the feature runs the rule of this name, or an edited rule that stands in for it.
 * Scenes tell rules apart only by asking this, so that opening the editor changes nothing. */
bool machine_uses(const Machine *machine, int feature, const char *rule_name);

bool machine_is_built_in(const Machine *machine);

Controls machine_controls(const Machine *machine);

/* Measures cannot be set, nor can quantities that only follow others under these rules. */
bool machine_can_set(const Machine *machine, int quantity, GError **error);

bool machine_parse_setting(const Machine *machine, const char *name, const char *value,
                           Setting *setting, GError **error);

/* A tick in progress, as a scene's functions see it. */
struct Tick {
  const Machine *machine;
  State *state;
  TickLog *log;
  Watcher watcher;
  Printer printer;
  /* Where one rule is run for several players, each has its own copy of the rule's statics. */
  int player;
  GError *error; /* once it is set, rules that are not built in do nothing */
};

void tick_run_logged(Tick *tick, int feature);

static inline bool tick_has(const Tick *tick, int feature)
{
  return tick->machine->rules[feature] != NULL;
}

static inline void tick_call(Tick *tick, int feature)
{
  const RuleCode *code = tick->machine->rules[feature]->code;
  if (code->run)
    code->run(tick->state->bytes);
  else
    code->interpret(tick, feature);
}

/* Runs the feature's rule, if it is on. */
static inline void tick_run(Tick *tick, int feature)
{
  if (!tick_has(tick, feature))
    return;
  if (tick->log)
    tick_run_logged(tick, feature);
  else
    tick_call(tick, feature);
}

/* Says that things jumped in this tick, so that they are not drawn gliding across. */
static inline void tick_cut(Tick *tick)
{
  tick->state->cut_tick = tick->state->tick;
}
