#include "workshop/running.h"

#include "edited/edited.h"
#include "play/halting.h"
#include "play/history.h"
#include "play/runs.h"

#include <string.h>

static Machine machine_with(const Workshop *workshop, const Rule *rule)
{
  return (Machine){.scene = workshop->scene, .rules[GAME_FILE] = rule};
}

/* Until the learner chooses, it is the first variable that has decimals. */
static GArray *plots_new(const Workshop *workshop)
{
  Machine machine = machine_with(workshop, workshop->rule);
  g_autoptr(Game) game = game_of(&machine, NULL);
  const GArray *variables = program_variables(game_program(game));
  g_autoptr(GPtrArray) first = g_ptr_array_new();
  for (guint i = 0; i < variables->len && first->len == 0; i++) {
    const Variable *variable = &g_array_index(variables, Variable, i);
    if (kind_is_real(variable->type->kind) && !type_is_const(variable->type))
      g_ptr_array_add(first, (char *)variable->name);
  }

  const GPtrArray *names = workshop->plotted ? workshop->plotted : first;
  GArray *plots = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < names->len; i++) {
    int quantity = program_find_global(game_program(game), names->pdata[i], &(Global){0})
                     ? scene_find_quantity(workshop->scene, names->pdata[i], NULL)
                     : -1;
    if (quantity >= 0)
      g_array_append_val(plots, quantity);
  }
  return plots;
}

static Piece piece_new(Workshop *workshop, bool was_slid)
{
  g_autoptr(GArray) sliders =
    constants_learn(&workshop->constants, workshop->scene, &workshop->play->variation, was_slid);
  g_autoptr(GArray) plots = plots_new(workshop);
  return game_piece_new((GameParts){.scene = workshop->scene,
                                    .rule = workshop->rule,
                                    .before = workshop->compares ? workshop->before : NULL,
                                    .sliders = sliders,
                                    .plots = plots});
}

static void reload(Workshop *workshop, bool was_slid)
{
  Play *play = workshop->play;
  /* What a slider writes changes nothing in the run, so its past need not be computed again. */
  g_autoptr(Run) past = was_slid && !workshop->compares && play->scene == workshop->scene
                          ? run_copy(play_first_shown(play)->run)
                          : NULL;
  play_release_halt(play);
  Piece piece = piece_new(workshop, was_slid);
  if (workshop->compares) {
    Machine before = machine_with(workshop, workshop->before);
    constants_part(&workshop->constants, &before, &play->variation);
  }
  play->mode = workshop->compares ? MODE_BOTH : MODE_FIXED;
  play_replace_piece(play, piece);
  piece_unref(&piece);
  play_rebuild(play);
  if (past)
    run_take_snapshots(play_first_shown(play)->run, past);
}

/* Each name that was ever typed keeps its row in a scene, so in time the table fills. */
static void renew_scene(Workshop *workshop, const char *text)
{
  const Scene *old = workshop->scene;
  const Scene *scene = workshop->scene = game_scene_new();
  game_scene_learn(scene, text, NULL, NULL);
  constants_move(&workshop->constants, old, scene);
  slides_move(&workshop->play->variation, old, scene);
  game_scene_unref(old);
}

static void learn(Workshop *workshop)
{
  const char *text = workshop->rule->code->source;
  if (!game_scene_learn(workshop->scene, text, NULL, NULL) ||
      workshop->scene->quantities->count > MAX_QUANTITIES - MAX_PLOTS)
    renew_scene(workshop, text);
}

void running_reload(Workshop *workshop)
{
  learn(workshop);
  reload(workshop, false);
}

bool running_adopt(Workshop *workshop, const char *text, bool was_slid)
{
  const Rule *rule = edited_rule_new(workshop->scene, GAME_FILE, text, &workshop->remarks, NULL);
  if (!rule || g_str_equal(text, workshop->rule->code->source)) {
    edited_rule_unref(rule);
    return rule != NULL;
  }

  const Rule *replaced = workshop->rule;
  workshop->rule = rule;
  if (workshop->change_has_ended && !workshop->compares && replaced->code->source[0]) {
    edited_rule_unref(workshop->before);
    workshop->before = edited_rule_ref(replaced);
  }
  edited_rule_unref(replaced);
  workshop->change_has_ended = false;
  learn(workshop);
  reload(workshop, was_slid);
  return true;
}

void running_clear(Workshop *workshop)
{
  g_clear_pointer(&workshop->rule, edited_rule_unref);
  g_clear_pointer(&workshop->before, edited_rule_unref);
  g_clear_pointer(&workshop->scene, game_scene_unref);
  g_clear_pointer(&workshop->plotted, g_ptr_array_unref);
  memset(&workshop->constants, 0, sizeof workshop->constants);
  workshop->compares = false;
}

void running_start_empty(Workshop *workshop)
{
  running_clear(workshop);
  workshop->scene = game_scene_new();
  workshop->rule = edited_rule_new(workshop->scene, GAME_FILE, "", &workshop->remarks, NULL);
  learn(workshop);
  Piece piece = piece_new(workshop, false);
  play_load(workshop->play, piece, MODE_FIXED);
  piece_unref(&piece);
  play_begin_run(workshop->play, NULL);
}
