#include "edited/call.h"

#include "engine/event-text.h"
#include "engine/kept.h"
#include "i18n/i18n.h"

#include <math.h>
#include <string.h>

/* A run's rules earn instructions tick by tick, and may save some up. So one tick can be slow, but
 * rewinding, which computes a thousand at once, is still quick. */
enum {
  EARNED_IN_A_TICK = 200000,
  MOST_SAVED = 20000000,
};

typedef struct {
  gint64 instructions;
  gint64 tick;
} Savings;

static void note_bool(TypeKind kind, int offset, void *bools)
{
  if (kind == TYPE_BOOL)
    g_array_append_val(bools, offset);
}

CompiledRule *compiled_rule_new(Program *program, const char *source)
{
  CompiledRule *rule = g_new0(CompiledRule, 1);
  rule->program = program;
  rule->text_hash = (guint64)strlen(source) << 32 | g_str_hash(source);
  rule->bools = g_array_new(FALSE, FALSE, sizeof(int));
  program_each_shared_number(program, note_bool, rule->bools);

  for (Key key = 0; key < KEY_COUNT; key++)
    if (program_uses_field(program, "Keys", key_field(key).text))
      rule->controls.keys |= KEY_BIT(key);
  rule->controls.pointer = program_uses_field(program, "Input", "pointer") ||
                           program_uses_field(program, "Input", "pointer_moved");
  return rule;
}

void compiled_rule_free(CompiledRule *rule)
{
  program_free(rule->program);
  g_array_unref(rule->bools);
  g_free(rule);
}

static gint64 *budget_of(State *state)
{
  Savings *savings = state_keep(state, (Keeper){.feature = KEEPS_BUDGET}, sizeof(Savings),
                                &(Savings){MOST_SAVED, state->tick});
  gint64 earned = (state->tick - savings->tick) * EARNED_IN_A_TICK;
  *savings = (Savings){MIN(savings->instructions + earned, MOST_SAVED), state->tick};
  return &savings->instructions;
}

static void print(void *tick, const char *text, size_t length)
{
  tick_print(tick, text, length);
}

/* For what shows only once the rule has finished, and so has no line of its own. */
static bool blame_function(const CompiledRule *rule, Remark *fault, const char *wording,
                           const char *name)
{
  *fault = (Remark){.line = program_entry_line(rule->program, 0), .wording = wording};
  g_auto(GStrv) halves = g_strsplit(translate(wording), "%s", 2);
  g_autofree char *text = g_strjoinv(name, halves);
  g_strlcpy(fault->text, text, sizeof fault->text);
  return false;
}

/* The language stops most of these at their line. These are what get past it, as through memcpy. */
static bool check_result(const CompiledRule *rule, const Scene *scene, const guint8 *before,
                         const guint8 *after, Remark *fault)
{
  const guint8 *was_pressed = before + scene->layout.input + offsetof(Input, pressed);
  const guint8 *is_pressed = after + scene->layout.input + offsetof(Input, pressed);
  for (Key key = 0; key < KEY_COUNT; key++)
    if (was_pressed[key] && !is_pressed[key])
      return blame_function(
        rule, fault, N_("This changes “%s”, which is what the player did: rules may only read it."),
        "game->input");

  for (const Quantity *each = scene->quantities->rows;
       each < scene->quantities->rows + scene->quantities->count; each++) {
    size_t offset = each->field.offset;
    if (offset < scene->layout.game_size && each->field.storage == STORED_AS_DOUBLE &&
        !isfinite(*(const double *)(after + offset)) &&
        isfinite(*(const double *)(before + offset)))
      return blame_function(rule, fault, N_("This rule leaves “%s” infinite, or not a number."),
                            each->name);
  }
  return true;
}

void compiled_rule_mend(const CompiledRule *rule, const Scene *scene, State *state)
{
  for (guint i = 0; i < rule->bools->len; i++) {
    guint8 *truth = state->bytes + g_array_index(rule->bools, int, i);
    if (*truth > 1)
      *truth = 1;
  }
  if (scene->repair)
    scene->repair(state->bytes);
}

/* NULL if it has no variables, or the state has no room for them. */
static void *variables_of(const CompiledRule *rule, Tick *tick, int feature)
{
  size_t size = program_kept_size(rule->program);
  Keeper keeper = {.code = rule->text_hash, .feature = feature, .player = tick->player};
  return size > 0 ? state_keep(tick->state, keeper, size, program_kept_at_start(rule->program))
                  : NULL;
}

bool compiled_rule_rehearse(const CompiledRule *rule, const Tick *tick, int feature,
                            Witness *witness)
{
  State copy;
  state_copy(&copy, tick->state);
  Tick rehearsal = {.machine = tick->machine, .state = &copy, .player = tick->player};
  gint64 budget = (gint64)MOST_SAVED * (witness ? COST_OF_FOLLOWING : 1);
  Invocation invocation = {.shared = copy.bytes,
                           .kept = variables_of(rule, &rehearsal, feature),
                           .budget = &budget,
                           .host = &rehearsal,
                           .witness = witness};
  Remark fault;
  return (invocation.kept || program_kept_size(rule->program) == 0) &&
         program_run(rule->program, &invocation, &fault);
}

bool compiled_rule_call(const CompiledRule *rule, Tick *tick, int feature, Remark *fault)
{
  const Scene *scene = tick->machine->scene;
  State *state = tick->state;
  Invocation invocation = {
    .shared = state->bytes, .budget = budget_of(state), .host = tick, .print = print};
  invocation.kept = variables_of(rule, tick, feature);
  if (!invocation.kept && program_kept_size(rule->program) > 0)
    return blame_function(rule, fault,
                          N_("The rules' own variables take too much memory between them. Make an "
                             "array smaller in “%s”."),
                          scene_feature(scene, feature)->name);

  _Alignas(double) guint8 before[MAX_SCENE_STATE];
  memcpy(before, state->bytes, scene->layout.game_size);
  if (!program_run(rule->program, &invocation, fault))
    return false;
  if (!check_result(rule, scene, before, state->bytes, fault)) {
    memcpy(state->bytes, before, scene->layout.game_size);
    return false;
  }

  compiled_rule_mend(rule, scene, state);
  return true;
}
