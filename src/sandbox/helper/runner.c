#include "sandbox/helper/runner.h"

#include "sandbox/helper/alarms.h"
#include "sandbox/helper/guard.h"
#include "scenes/models.h"

#include <string.h>

/* A scene as the helper runs it: with a lesson's values, and mended after every tick. */
typedef struct {
  const Scene *original;
  Scene scene;
  QuantityTable table;
  Quantity quantities[MAX_QUANTITIES];
  Guard *guard;
} Model;

/* The batch in hand. A rule's function is given only the game, so it finds the rest here. */
static struct {
  const Model *model;
  const Compiled *rules[MAX_FEATURES];
  State state;
} current;

static void run_feature(int feature, void *game)
{
  progress.tick = current.state.tick;
  progress.feature = feature;
  guard_call(current.model->guard, current.rules[feature], game);
}

/* Nor is it told which feature it is for, so each feature has a function of its own. */
// clang-format off
#define FOR_EACH_FEATURE(DO)                                                                       \
  DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(11)                        \
  DO(12) DO(13) DO(14) DO(15) DO(16) DO(17) DO(18) DO(19) DO(20) DO(21) DO(22) DO(23)
#define DEFINE(feature) static void run_feature_##feature(void *game) { run_feature(feature, game); }
#define ROW(feature) {.name = "edited", .code = &(const RuleCode){.run = run_feature_##feature}},
// clang-format on

FOR_EACH_FEATURE(DEFINE)
static const Rule compiled_rules[] = {FOR_EACH_FEATURE(ROW)};
G_STATIC_ASSERT(G_N_ELEMENTS(compiled_rules) == MAX_FEATURES);

/* Rebote mends the state after each batch. If that changed anything, a run would depend on how it
 * was cut into batches, so the state is mended wherever a batch can end. */
static void tick_and_mend(Tick *tick, void *state)
{
  progress.tick = tick->state->tick;
  current.model->original->tick(tick, state);
  guard_mend(current.model->guard, state);
}

static void settle_and_mend(Tick *tick, void *state)
{
  if (current.model->original->settle)
    current.model->original->settle(tick, state);
  guard_mend(current.model->guard, state);
}

static Model *model_new(const Scene *original, int lesson_values)
{
  Model *model = g_new0(Model, 1);
  int count = original->quantities->count;
  memcpy(model->quantities, original->quantities->rows, (size_t)count * sizeof(Quantity));
  for (int i = 0; i < lesson_values; i++)
    model->quantities[count++] = (Quantity){
      .name = "",
      .kind = PARAMETER,
      .field = {.offset = original->layout.lesson + (size_t)i * sizeof(double)},
    };

  model->original = original;
  model->table = (QuantityTable){.rows = model->quantities, .count = count};
  model->scene = *original;
  model->scene.quantities = &model->table;
  model->scene.tick = tick_and_mend;
  model->scene.settle = settle_and_mend;
  model->guard = guard_new(&model->scene);
  return model;
}

static const Model *model_for(const BatchOrder *order)
{
  static Model *(*models)[LESSON_VALUE_COUNT + 1];
  if (!models)
    models = g_malloc0_n((gsize)scene_count(), sizeof *models);
  Model **model = &models[order->scene][order->lesson_values];
  if (!*model)
    *model = model_new(scene_at(order->scene), order->lesson_values);
  return *model;
}

static Machine assemble(const BatchOrder *order, Compiled *const *slots)
{
  current.model = model_for(order);
  Machine machine = {.scene = &current.model->scene};
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    RuleChoice choice = order->rules[feature];
    if (choice.kind == CHOICE_EMPTY) {
      machine.rules[feature] = &empty_rule;
    } else if (choice.kind == CHOICE_BUILT_IN) {
      machine.rules[feature] = &scene_feature(machine.scene, feature)->rules[choice.index];
    } else if (choice.kind == CHOICE_COMPILED) {
      machine.rules[feature] = &compiled_rules[feature];
      current.rules[feature] = slots[choice.index];
    }
  }
  return machine;
}

void run_batch(const BatchOrder *order, const guint8 *given, Compiled *const *slots,
               GByteArray *answer)
{
  Machine machine = assemble(order, slots);
  size_t size = state_size(machine.scene);
  memcpy(&current.state, given, size);
  const Event *events = (const Event *)(given + size);

  size_t start = answer->len;
  size_t rows_size = order_rows_size(order);
  g_byte_array_set_size(answer, (guint)(start + size + rows_size));
  static TickLog log;
  Batch batch = {
    .ticks = order->ticks,
    .events = events,
    .event_count = order->event_count,
    .peek = order->peek,
    .columns = {(const int *)(events + order->event_count), order->column_count},
    .rows = (double *)(answer->data + start + size),
    .log = order->wants_log ? &log : NULL,
  };

  alarms_rewind(current.state.tick);
  machine_advance(&machine, &current.state, &batch, NULL);
  memcpy(answer->data + start, &current.state, size);
  if (order->wants_log)
    g_byte_array_append(answer, (const guint8 *)&log, sizeof log);
}
