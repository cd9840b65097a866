#include "lesson/demands.h"

#include "game/game.h"
#include "lesson/c-tokens.h"

static void add_settings(const GArray *settings, bool needed[MAX_QUANTITIES])
{
  for (guint i = 0; i < settings->len; i++)
    needed[g_array_index(settings, Setting, i).quantity] = true;
}

static void add_condition(const Condition *condition, bool needed[MAX_QUANTITIES])
{
  Needs needs = condition_needs(condition);
  for (int i = 0; i < MAX_QUANTITIES; i++)
    needed[i] |= needs.quantities[i];
}

static void find_needed(const Step *step, bool needed[MAX_QUANTITIES])
{
  add_settings(step->settings, needed);
  if (step->bug)
    add_condition(step->bug->symptom, needed);
  const GArray *families = step_cases(step);
  for (guint i = 0; i < families->len; i++) {
    const Cases *cases = &g_array_index(families, Cases, i);
    add_condition(cases->expect, needed);
    add_settings(cases->base.settings, needed);
    for (guint j = 0; j < cases->spreads->len; j++)
      needed[g_array_index(cases->spreads, Spread, j).quantity] = true;
  }
}

static Game *game_with(const Step *step, const Rule *rule)
{
  Machine machine = step->machine;
  machine.rules[step_asked_feature(step)] = rule;
  return scene_is_game(machine.scene) ? game_of(&machine, NULL) : NULL;
}

static bool defines(const Program *program, const char *name)
{
  const GArray *variables = program_variables(program);
  for (guint i = 0; i < variables->len; i++)
    if (g_str_equal(g_array_index(variables, Variable, i).name, name))
      return true;
  const GArray *functions = program_definitions(program);
  for (guint i = 0; i < functions->len; i++)
    if (g_str_equal(g_array_index(functions, Definition, i).name, name))
      return true;
  return false;
}

const char *first_name_lacking(const Step *step, const Rule *rule)
{
  const Scene *scene = step->machine.scene;
  g_autoptr(Game) game = game_with(step, rule);
  if (!game)
    return NULL;
  for (guint i = 0; step->exercise && i < step->exercise->names->len; i++)
    if (!defines(game_program(game), step->exercise->names->pdata[i]))
      return step->exercise->names->pdata[i];

  bool needed[MAX_QUANTITIES] = {false};
  find_needed(step, needed);
  for (int i = 0; i < MAX_QUANTITIES; i++)
    if (needed[i] && !game_has_quantity(game, scene, i))
      return scene_quantity(scene, i)->name;
  return NULL;
}

const Usage *first_usage_lacking(const Step *step, const Rule *rule)
{
  for (guint i = 0; step->exercise && i < step->exercise->usages->len; i++) {
    const Usage *usage = &g_array_index(step->exercise->usages, Usage, i);
    bool has_one = false;
    for (char **word = usage->words; *word; word++)
      has_one |= code_has_word(rule->code->source, *word);
    if (!has_one)
      return usage;
  }
  return NULL;
}
