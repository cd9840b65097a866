#include "engine/machine.h"

#include "engine/cheers.h"
#include "i18n/i18n.h"

#include <string.h>

static void do_nothing(G_GNUC_UNUSED void *game)
{
}

const Rule empty_rule = {.name = "empty", .code = &(const RuleCode){.run = do_nothing}};

void feature_log_change(FeatureLog *log, Change change)
{
  /* A feature that runs several times in a tick shows its first "before" and last "after". */
  for (int i = 0; i < log->change_count; i++) {
    if (log->changes[i].quantity == change.quantity) {
      log->changes[i].after = change.after;
      return;
    }
  }
  if (log->change_count < MAX_CHANGES)
    log->changes[log->change_count++] = change;
}

static void tell_watcher(const Tick *tick, Phase phase)
{
  if (tick->watcher.after)
    tick->watcher.after(tick, phase, tick->watcher.data);
}

static void run_watched(Tick *tick, int feature)
{
  tell_watcher(tick, PHASE_SCENE);
  tick->watcher.before_rule(tick, feature, tick->watcher.data);
  tick_call(tick, feature);
  tell_watcher(tick, PHASE_RULE);
}

void tick_run_logged(Tick *tick, int feature)
{
  if (tick->watcher.before_rule) {
    run_watched(tick, feature);
    return;
  }
  const Scene *scene = tick->machine->scene;
  FeatureLog *log = &tick->log->features[feature];
  _Alignas(double) unsigned char before[MAX_SCENE_STATE];
  memcpy(before, tick->state->bytes, scene->layout.size);

  tick_call(tick, feature);

  log->calls++;
  if (memcmp(before, tick->state->bytes, scene->layout.game_size) == 0)
    return;
  log->changed_memory = true;
  for (int i = 0; i < scene->quantities->count; i++) {
    Change change = {.quantity = i,
                     .before = quantity_read(scene_quantity(scene, i), before),
                     .after = state_get(tick->state, scene, i)};
    if (!numbers_match(change.before, change.after))
      feature_log_change(log, change);
  }
}

static Input *tick_input(Tick *tick)
{
  return (Input *)(tick->state->bytes + tick->machine->scene->layout.input);
}

/* Followers catch up outside the log, which lists what the tick itself did. */
static void settle(Tick *tick)
{
  TickLog *log = g_steal_pointer(&tick->log);
  if (tick->machine->scene->settle)
    tick->machine->scene->settle(tick, tick->state->bytes);
  tick->log = log;
  tell_watcher(tick, PHASE_SCENE);
}

static void change_value(Tick *tick, const Event *event)
{
  const Scene *scene = tick->machine->scene;
  const Quantity *quantity = scene_quantity(scene, event->subject);
  Setting setting = {.quantity = event->subject, .value = event->value};

  /* A size is never negative, so a minus sign in a file is meant as a direction. */
  if (event->kind == EVENT_SET && quantity->keeps_direction && setting.value >= 0)
    setting.value = copysign(setting.value, state_get(tick->state, scene, setting.quantity));
  state_put(tick->state, scene, setting);
  tell_watcher(tick, PHASE_HAND);
  if (quantity->glides)
    tick_cut(tick);
  settle(tick);
}

static void apply_event(Tick *tick, const Event *event)
{
  if (event_changes_value(event)) {
    change_value(tick, event);
    return;
  }
  input_apply(tick_input(tick), event);
  if (tick->machine->scene->hear)
    tick->machine->scene->hear(tick, tick->state->bytes, event);
  tell_watcher(tick, PHASE_INPUT);
}

/* The whole tick. Returns how many of the batch's events are now used up. */
static int compute_tick(Tick *tick, const Batch *batch, int next_event)
{
  const Scene *scene = tick->machine->scene;
  State *state = tick->state;

  state->tick++;
  tell_watcher(tick, PHASE_NEW_TICK);
  if (state->tick == 0) {
    if (scene->start)
      scene->start(tick, state->bytes);
    settle(tick);
    return next_event;
  }

  tick_input(tick)->pressed = (Keys){0};
  tick_input(tick)->pointer_moved = false;
  tell_watcher(tick, PHASE_INPUT);
  for (; next_event < batch->event_count; next_event++) {
    const Event *event = &batch->events[next_event];
    if (event->tick > state->tick)
      break;
    if (event->tick == state->tick)
      apply_event(tick, event);
  }
  scene->tick(tick, state->bytes);
  if (scene->tally)
    cheers_follow(tick->machine, state);
  tell_watcher(tick, PHASE_SCENE);
  return next_event;
}

/* Returns the error of a rule that failed. */
static GError *advance(const Machine *machine, State *state, const Batch *batch)
{
  Tick tick = {
    .machine = machine, .state = state, .watcher = batch->watcher, .printer = batch->printer};
  double *cell = batch->rows;
  int next_event = 0;

  if (batch->log)
    memset(batch->log, 0, sizeof *batch->log);
  for (int left = batch->ticks; left > 0 && !tick.error; left--) {
    tick.log = left == 1 || batch->watcher.before_rule ? batch->log : NULL;
    next_event = compute_tick(&tick, batch, next_event);
    for (int column = 0; column < batch->columns.count; column++)
      *cell++ = state_get(state, machine->scene, batch->columns.quantities[column]);
  }

  for (int i = next_event; batch->peek && i < batch->event_count; i++) {
    const Event *event = &batch->events[i];
    if (event->tick == state->tick + 1 && event_changes_value(event) && !event->from_demo)
      change_value(&tick, event);
  }
  return tick.error;
}

bool machine_is_built_in(const Machine *machine)
{
  for (int feature = 0; feature < machine->scene->features->count; feature++)
    if (machine->rules[feature] && !machine->rules[feature]->code->run)
      return false;
  return true;
}

static G_NO_INLINE bool advance_or_undo(const Machine *machine, State *state, const Batch *batch,
                                        GError **error)
{
  State before;
  state_copy(&before, state);
  GError *cause = advance(machine, state, batch);
  if (!cause)
    return true;
  state_copy(state, &before);
  g_propagate_error(error, cause);
  return false;
}

bool machine_advance(const Machine *machine, State *state, const Batch *batch, GError **error)
{
  if (machine_is_built_in(machine))
    return !advance(machine, state, batch);
  return advance_or_undo(machine, state, batch, error);
}

Columns columns_of_all(const Scene *scene, int quantities[MAX_QUANTITIES])
{
  for (int i = 0; i < scene->quantities->count; i++)
    quantities[i] = i;
  return (Columns){.quantities = quantities, .count = scene->quantities->count};
}

bool machine_uses(const Machine *machine, int feature, const char *rule_name)
{
  const Rule *rule = machine->rules[feature];
  return rule && g_str_equal(rule->stands_in_for ? rule->stands_in_for : rule->name, rule_name);
}

Controls machine_controls(const Machine *machine)
{
  Controls controls = machine->scene->controls ? machine->scene->controls(machine) : (Controls){0};
  for (int feature = 0; feature < machine->scene->features->count; feature++) {
    const RuleCode *code = machine->rules[feature] ? machine->rules[feature]->code : NULL;
    Controls own = code && code->controls ? code->controls(code) : (Controls){0};
    controls.keys |= own.keys;
    controls.pointer |= own.pointer;
  }
  return controls;
}

bool machine_can_set(const Machine *machine, int quantity, GError **error)
{
  const Scene *scene = machine->scene;
  const char *name = scene_quantity(scene, quantity)->name;
  if (scene_quantity(scene, quantity)->kind == MEASURE)
    return fail(error, ERROR_USAGE, _("“%s” is measured from the game, so it cannot be set"), name);
  if (scene_quantity(scene, quantity)->is_fixed)
    return fail(error, ERROR_USAGE,
                _("“%s” is a constant but no slider, so it can be changed only in the code"), name);

  const char *leader = scene->leader ? scene->leader(machine, name) : NULL;
  if (leader)
    return fail(error, ERROR_USAGE, _("“%s” cannot be set in this step, where it follows: %s"),
                name, leader);
  return true;
}

bool machine_parse_setting(const Machine *machine, const char *name, const char *value,
                           Setting *setting, GError **error)
{
  setting->quantity = scene_find_quantity(machine->scene, name, error);
  if (setting->quantity < 0 || !machine_can_set(machine, setting->quantity, error))
    return false;
  if (!number_parse(value, &setting->value, error)) {
    g_prefix_error(error, "%s: ", name);
    return false;
  }
  return quantity_accepts(scene_quantity(machine->scene, setting->quantity), setting->value, error);
}
