#include "tutor/free-play.h"

#include "play/sliders.h"
#include "store/setup.h"
#include "tutor/editing.h"
#include "tutor/notices.h"
#include "tutor/trying.h"

static bool has_code_to_run(const Tutor *tutor, int feature)
{
  if (!tutor->step->free_play || !tutor->step->machine.rules[feature] ||
      tutor->editing->drafts[feature].open || feature == step_open_feature(tutor->step) ||
      !tutor_can_edit(tutor, feature))
    return false;
  g_autofree char *code = editing_saved_code(tutor, feature);
  return code != NULL;
}

bool tutor_has_rules_to_use(const Tutor *tutor)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (has_code_to_run(tutor, feature))
      return true;
  return false;
}

static void use_own_rule(Tutor *tutor, int feature)
{
  tutor_edit(tutor, feature);
  editing_leave_unwatched(tutor, feature);
}

void tutor_use_own_rules(Tutor *tutor)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (has_code_to_run(tutor, feature))
      use_own_rule(tutor, feature);
}

void free_play_recall_controls(Tutor *tutor)
{
  const Step *step = tutor->step;
  for (guint i = 0; i < step->menus->len; i++) {
    const Menu *menu = &g_array_index(step->menus, Menu, i);
    tutor->play->variation.rules[menu->feature] = setup_choice(tutor->progress, step, menu);
  }
  for (guint i = 0; i < step->sliders->len; i++) {
    const Slider *slider = &g_array_index(step->sliders, Slider, i);
    double value = 0;
    if (setup_slider(tutor->progress, step, slider, &value))
      play_start_slider_at(tutor->play, slider, value);
  }
}

void free_play_recall_rules(Tutor *tutor)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (feature < tutor->step->machine.scene->features->count &&
        setup_runs_own_rule(tutor->progress, tutor->step, feature) &&
        has_code_to_run(tutor, feature))
      use_own_rule(tutor, feature);
}

static void keep_slider(Tutor *tutor, const Slider *slider, const double *value)
{
  setup_keep_slider(tutor->progress, tutor->step, slider, value);
}

void free_play_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_SLID, G_CALLBACK(keep_slider), tutor);
}
