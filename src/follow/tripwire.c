#include "follow/tripwire.h"

#include "edited/call.h"
#include "edited/dialect.h"
#include "game/twin.h"

struct Tripwire {
  Lock lock;
  CompiledRule *rules[MAX_FEATURES];
  Program *game; /* in their place, for a game file */
};

Tripwire *tripwire_new(size_t offset, size_t size)
{
  Tripwire *tripwire = g_new0(Tripwire, 1);
  tripwire->lock = (Lock){.offset = offset, .size = size, .name = "tripwire"};
  return tripwire;
}

void tripwire_free(Tripwire *tripwire)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    g_clear_pointer(&tripwire->rules[feature], compiled_rule_free);
  g_clear_pointer(&tripwire->game, program_free);
  g_free(tripwire);
}

static CompiledRule *compile_locked(const Machine *machine, int feature, const Lock *lock)
{
  const char *source = machine->rules[feature]->code->source;
  Dialect *dialect = rule_dialect_new(machine->scene, feature);
  dialect->locks = lock;
  dialect->lock_count = 1;
  Remarks remarks;
  Program *program = program_compile(dialect, source, &remarks);
  rule_dialect_free(dialect);
  return program ? compiled_rule_new(program, source) : NULL;
}

bool tripwire_is_tripped(Tripwire *tripwire, const Tick *tick, int feature)
{
  if (scene_is_game(tick->machine->scene))
    return game_trips(tick, tripwire->lock, &tripwire->game);
  CompiledRule **rule = &tripwire->rules[feature];
  if (!*rule)
    *rule = compile_locked(tick->machine, feature, &tripwire->lock);
  return !*rule || !compiled_rule_rehearse(*rule, tick, feature, NULL);
}
