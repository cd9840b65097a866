#include "follow/tick.h"

#include "edited/call.h"
#include "edited/dialect.h"
#include "game/twin.h"

struct Follower {
  Machine machine;
  CompiledRule *twins[MAX_FEATURES];
  Game *game; /* in their place, for a game file */
  bool skips_drawing;
};

typedef struct {
  Follower *follower;
  ActVisitor visitor;
  void *data;
  Visit visit;
  Witness witness;
  bool is_over;
} Following;

Follower *follower_new(const Machine *machine)
{
  Follower *follower = g_new0(Follower, 1);
  follower->machine = *machine;
  follower->game = scene_is_game(machine->scene) ? game_of(machine, NULL) : NULL;
  return follower;
}

void follower_free(Follower *follower)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    g_clear_pointer(&follower->twins[feature], compiled_rule_free);
  g_clear_pointer(&follower->game, game_unref);
  g_free(follower);
}

/* NULL if the feature has no text that compiles. */
static const CompiledRule *twin_of(Follower *follower, int feature)
{
  const Rule *rule = follower->machine.rules[feature];
  if (follower->twins[feature] || !rule || !rule->code->source ||
      scene_is_game(follower->machine.scene))
    return follower->twins[feature];

  Dialect *dialect = rule_dialect_new(follower->machine.scene, feature);
  dialect->is_followed = true;
  Remarks remarks;
  Program *program = program_compile(dialect, rule->code->source, &remarks);
  rule_dialect_free(dialect);
  if (program)
    follower->twins[feature] = compiled_rule_new(program, rule->code->source);
  return follower->twins[feature];
}

const GArray *follower_deeds(Follower *follower, int feature)
{
  static const GArray none;
  if (follower->game)
    return game_deeds(follower->game, feature);
  const CompiledRule *twin = twin_of(follower, feature);
  return twin ? program_deeds(twin->program) : &none;
}

void follower_mend(Follower *follower, int feature, State *state)
{
  compiled_rule_mend(twin_of(follower, feature), follower->machine.scene, state);
}

/* A learner's text may write through any cast, or with memcpy, so only ours is judged by it. */
bool follower_may_write(Follower *follower, int feature, size_t offset)
{
  const CompiledRule *twin =
    offset < follower->machine.scene->layout.game_size ? twin_of(follower, feature) : NULL;
  return twin && (!follower->machine.rules[feature]->code->run ||
                  program_may_assign(twin->program, offset));
}

void follow_call(Follower *follower, const Tick *tick, int *feature, Witness *witness)
{
  witness->most_acts = MAX_ACTS_IN_A_TICK;
  if (tick->error || witness->next_number >= MAX_ACTS_IN_A_TICK)
    return;
  if (follower->game)
    game_rehearse(tick, !follower->skips_drawing, feature, witness);
  else if (twin_of(follower, *feature))
    compiled_rule_rehearse(twin_of(follower, *feature), tick, *feature, witness);
}

void follower_skip_drawing(Follower *follower, bool skips)
{
  follower->skips_drawing = skips;
}

static bool pass_on(const Act *act, const void *game, void *data)
{
  Following *self = data;
  self->visit.rule = self->follower->machine.rules[self->visit.feature];
  self->is_over = !self->visitor(&self->visit, act, game, self->data);
  return !self->is_over;
}

static void follow_rule(const Tick *tick, int feature, void *data)
{
  Following *self = data;
  self->visit = (Visit){.index = self->visit.index + 1,
                        .feature = feature,
                        .player = tick->player,
                        .before = tick->state};
  if (!self->is_over)
    follow_call(self->follower, tick, &self->visit.feature, &self->witness);
}

bool follow_tick(Follower *follower, Run *run, int tick, ActVisitor visit, void *data, State *after,
                 GError **error)
{
  Following following = {.follower = follower, .visitor = visit, .data = data, .visit.index = -1};
  following.witness = (Witness){.saw = pass_on, .data = &following};
  Watcher watcher = {.before_rule = follow_rule, .data = &following};
  State unwanted;
  return run_watch(run, tick, tick, watcher, after ? after : &unwanted, error);
}
