#include "scribbler.h"

#include "edited/call.h"
#include "edited/dialect.h"

#include <string.h>

/* A rule's function is given only the game, so it finds the rest here. */
static struct {
  Machine machine;
  const GArray *bools;
  const Scribble *scribbles;
  int count;
  Rule rules[MAX_FEATURES];
} current;

static void write_copies(const Scribble *scribble, unsigned char *game)
{
  size_t room = current.machine.scene->layout.game_size - scribble->offset;
  for (size_t i = 0; i < (size_t)scribble->copies && (i + 1) * scribble->size <= room; i++)
    memcpy(game + scribble->offset + i * scribble->size, scribble->value, scribble->size);
}

static void keep_promises(unsigned char *game, const unsigned char *before)
{
  const Scene *scene = current.machine.scene;
  Input input = *(const Input *)(before + scene->layout.input);
  Input *written = (Input *)(game + scene->layout.input);
  for (size_t key = 0; key < sizeof(Keys); key++)
    ((unsigned char *)&input.pressed)[key] |= ((unsigned char *)&written->pressed)[key];
  memcpy(written, &input, sizeof input);

  for (int i = 0; i < scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(scene, i);
    if (quantity->field.offset < scene->layout.game_size &&
        (quantity->kind != VARIABLE || !isfinite(quantity_read(quantity, game))))
      quantity_write(quantity, game, quantity_read(quantity, before));
  }
  for (guint i = 0; i < current.bools->len; i++) {
    unsigned char *truth = game + g_array_index(current.bools, int, i);
    *truth = *truth != 0;
  }
  if (scene->repair)
    scene->repair(game);
}

static bool is_due(const Scribble *scribble, int feature, const unsigned char *game)
{
  int tick = ((const State *)(game - offsetof(State, bytes)))->tick;
  return scribble->feature == feature && tick >= scribble->first_tick &&
         tick <= scribble->last_tick;
}

static void run_and_scribble(int feature, unsigned char *game)
{
  const Scribble *end = current.scribbles + current.count;
  const Scribble *first = current.scribbles;
  while (first < end && !is_due(first, feature, game))
    first++;
  if (first == end || !first->instead_of_rule)
    current.machine.rules[feature]->code->run(game);
  if (first == end)
    return;

  unsigned char before[MAX_SCENE_STATE];
  memcpy(before, game, current.machine.scene->layout.game_size);
  for (const Scribble *each = first; each < end; each++)
    if (is_due(each, feature, game))
      write_copies(each, game);
  keep_promises(game, before);
}

/* Nor is it told which feature it is for, so each feature has a function of its own. */
// clang-format off
#define FOR_EACH_FEATURE(DO)                                                                       \
  DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(11)                        \
  DO(12) DO(13) DO(14) DO(15) DO(16) DO(17) DO(18) DO(19) DO(20) DO(21) DO(22) DO(23)
#define DEFINE(feature) static void run_##feature(void *game) { run_and_scribble(feature, game); }
#define CODE(feature) {.file = "scribbler.c", .source = "", .run = run_##feature},
// clang-format on

FOR_EACH_FEATURE(DEFINE)
static const RuleCode codes[] = {FOR_EACH_FEATURE(CODE)};
G_STATIC_ASSERT(G_N_ELEMENTS(codes) == MAX_FEATURES);

/* Compiling any rule of the scene reads its header, and so finds its bools. */
static const GArray *bools_of(const Scene *scene)
{
  static GData *compiled;
  CompiledRule *rule = g_datalist_get_data(&compiled, scene->name);
  if (!rule) {
    const char *source = scene_feature(scene, 0)->rules[0].code->source;
    Dialect *dialect = rule_dialect_new(scene, 0);
    rule = compiled_rule_new(program_compile(dialect, source, &(Remarks){0}), source);
    rule_dialect_free(dialect);
    g_datalist_set_data(&compiled, scene->name, rule);
  }
  return rule->bools;
}

Machine scribbling_machine(const Machine *machine, const Scribble *scribbles, int count)
{
  current.machine = *machine;
  current.scribbles = scribbles;
  current.count = count;
  current.bools = bools_of(machine->scene);

  Machine scribbling = *machine;
  for (int i = 0; i < count; i++) {
    int feature = scribbles[i].feature;
    Rule *rule = &current.rules[feature];
    *rule = *machine->rules[feature];
    rule->stands_in_for = rule->name;
    rule->code = &codes[feature];
    scribbling.rules[feature] = rule;
  }
  return scribbling;
}
