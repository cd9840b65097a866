/* A game's numbers as rows of its scene's table. */
#include "engine/names.h"
#include "game/inner.h"
#include "game/ranges.h"
#include "i18n/i18n.h"

#include <float.h>
#include <string.h>

enum {
  /* The other half is left for the variables that are asked for. */
  MOST_UNASKED = MAX_QUANTITIES / 2,
};

Quantity *game_scene_quantity(const Scene *scene, int index)
{
  return (Quantity *)scene_quantity(scene, index);
}

static int row_named(const Scene *scene, const char *name)
{
  for (int i = 0; i < scene->quantities->count; i++)
    if (g_str_equal(scene_quantity(scene, i)->name, name))
      return i;
  return -1;
}

/* Another thread may be running a tick, so the row is whole before it is counted. */
static int add_row(const Scene *scene, const char *name, Quantity row)
{
  int index = scene->quantities->count;
  if (index == MAX_QUANTITIES)
    return -1;
  row.name = row.label = row.field.path = g_string_chunk_insert(scene->game->texts, name);
  row.meaning = "";
  row.field.offset = offsetof(GameState, values) + (size_t)index * sizeof(double);
  *game_scene_quantity(scene, index) = row;
  g_atomic_int_inc((int *)&scene->quantities->count);
  return index;
}

int game_scene_add_measure(Scene *scene, const char *name)
{
  int known = row_named(scene, name);
  return known >= 0 ? known : add_row(scene, name, (Quantity){.kind = MEASURE});
}

static Limits limits_of(TypeKind kind)
{
  if (kind == TYPE_BOOL)
    return (Limits){0, 1};
  if (kind_is_real(kind))
    return kind == TYPE_FLOAT ? (Limits){-FLT_MAX, FLT_MAX} : (Limits){-DBL_MAX, DBL_MAX};
  double count = ldexp(1, MIN(CHAR_BIT * kind_size(kind), DBL_MANT_DIG));
  return kind_is_unsigned(kind) ? (Limits){0, count - 1} : (Limits){-count / 2, count / 2 - 1};
}

static void describe(Quantity *row, const Global *global)
{
  row->kind = global->is_const ? PARAMETER : VARIABLE;
  row->initial = value_as_double(global->value, global->kind);
  row->limits = limits_of(global->kind);
  row->limits_are_exact = true;
  row->is_fixed = global->is_const && !global->is_slider;
  row->whole = kind_is_integer(global->kind);
}

static int add_global(const Scene *scene, const Program *program, const Global *global)
{
  int index = row_named(scene, global->name);
  if (index >= 0)
    return index;
  bool is_in_game = program == scene->game->learnt->program;
  Quantity row = {0};
  describe(&row, global);
  row.kind = is_in_game || global->is_slider ? row.kind : MEASURE;
  return add_row(scene, global->name, row);
}

static void learn_slider(const Scene *scene, int index, const Variable *variable)
{
  Quantity *row = game_scene_quantity(scene, index);
  const char *rest = scene->game->learnt->whole.text->str + variable->value_span.end;
  Range range =
    row->limits.high == 1 ? (Range){0, 1, 1} : slider_range(rest, row->initial, row->whole);
  row->range =
    (Range){fmax(range.low, row->limits.low), fmin(range.high, row->limits.high), range.step};
}

bool quantities_learn(const Scene *scene, GError **error)
{
  const Program *program = scene->game->learnt->program;
  int known_count = scene->quantities->count;
  Global global;
  for (int i = 0; i < known_count; i++)
    if (scene_quantity(scene, i)->kind != MEASURE &&
        program_find_global(program, scene_quantity(scene, i)->name, &global))
      describe(game_scene_quantity(scene, i), &global);

  const GArray *variables = program_variables(program);
  for (guint i = 0, count = 0; i < variables->len && count < MOST_UNASKED; i++) {
    const Variable *variable = &g_array_index(variables, Variable, i);
    if (!variable->is_slider || !program_find_global(program, variable->name, &global))
      continue;
    int index = add_global(scene, program, &global);
    if (index < 0)
      return fail(error, ERROR_USAGE, _("at most %d numbers can be watched at once"),
                  MAX_QUANTITIES);
    learn_slider(scene, index, variable);
    count++;
  }
  return true;
}

GArray *game_scene_sliders(const Scene *scene)
{
  GArray *sliders = g_array_new(FALSE, FALSE, sizeof(Slider));
  const Game *learnt = scene->game->learnt;
  const GArray *variables = learnt ? program_variables(learnt->program) : NULL;
  for (guint i = 0; variables && i < variables->len && sliders->len < MOST_UNASKED; i++) {
    const Variable *variable = &g_array_index(variables, Variable, i);
    int index = variable->is_slider ? row_named(scene, variable->name) : -1;
    if (index >= 0)
      g_array_append_vals(sliders, &(Slider){index, scene_quantity(scene, index)->range}, 1);
  }
  return sliders;
}

typedef struct {
  const Scene *scene;
  const Program *program;
  int from; /* in its text */
} Adder;

static void add_plain_variable(const Global *global, void *data)
{
  const Adder *adder = data;
  if (adder->scene->quantities->count < MOST_UNASKED && !global->is_const &&
      global->declared_at >= adder->from && !strchr(global->name, '['))
    add_global(adder->scene, adder->program, global);
}

void game_scene_add_variables(const Scene *scene)
{
  const Program *program = scene->game->learnt->program;
  program_each_global(program, add_plain_variable, &(Adder){scene, program, 0});
}

void quantities_add_measures(const Scene *scene)
{
  const Notes *notes = &scene->game->notes;
  program_each_global(notes->draft, add_plain_variable,
                      &(Adder){scene, notes->draft, notes->start});
}

static void list_name(const Global *global, void *names)
{
  g_ptr_array_add(names, g_strdup(global->name));
}

/* In C two names may differ only in case, so the exact one comes first. */
int game_find_quantity(const Scene *scene, const char *name, GError **error)
{
  int index = name ? row_named(scene, name) : -1;
  if (index >= 0 || !name)
    return index;
  const Program *programs[] = {scene->game->learnt ? scene->game->learnt->program : NULL,
                               notes_names(scene)};
  Global global;
  for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
    if (programs[i] && program_find_global(programs[i], name, &global)) {
      index = add_global(scene, programs[i], &global);
      if (index < 0)
        fail(error, ERROR_USAGE, _("at most %d numbers can be watched at once"), MAX_QUANTITIES);
      return index;
    }
  }

  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; i < scene->quantities->count; i++)
    g_ptr_array_add(names, g_strdup(scene_quantity(scene, i)->name));
  for (size_t i = 0; i < G_N_ELEMENTS(programs); i++)
    if (programs[i])
      program_each_global(programs[i], list_name, names);
  index = names_find(NAMES((char **)names->pdata, names->len), name, _("unknown quantity"), error);
  if (index < 0 || g_str_equal(names->pdata[index], name))
    return -1;
  return game_find_quantity(scene, names->pdata[index], error);
}

/* A measure, or a `const` of the notes' own. */
static bool is_of_notes(const Scene *scene, const Quantity *row)
{
  const Program *notes = notes_program(scene);
  Global global;
  return row->kind == MEASURE || (notes && program_find_global(notes, row->name, &global) &&
                                  global.declared_at >= scene->game->notes.start);
}

const Binding *game_bindings(Game *game, const Scene *scene, int *count)
{
  *count = g_atomic_int_get(&scene->quantities->count);
  if (g_atomic_int_get(&game->bound_count) >= *count)
    return game->bindings;

  g_mutex_lock(&game->lock);
  while (game->bound_count < *count) {
    const Quantity *row = scene_quantity(scene, game->bound_count);
    Binding *binding = &game->bindings[game->bound_count];
    bool in_notes = is_of_notes(scene, row);
    const Program *home = in_notes ? notes_program(scene) : game->program;
    if (home && program_find_global(home, row->name, &binding->global))
      binding->home = in_notes ? IN_NOTES : IN_GAME;
    g_atomic_int_inc(&game->bound_count);
  }
  g_mutex_unlock(&game->lock);
  return game->bindings;
}

bool game_has_quantity(Game *game, const Scene *scene, int quantity)
{
  return scene_quantity(scene, quantity)->kind == MEASURE ||
         game_bindings(game, scene, &(int){0})[quantity].home != NOWHERE;
}
