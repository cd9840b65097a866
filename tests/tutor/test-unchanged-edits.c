/* Opening the editor on a rule, and typing nothing, changes nothing. */
#include "engine/event-text.h"
#include "learner.h"
#include "play/job.h"
#include "tutor/editing.h"
#include "tutor/trying.h"

#include <string.h>

enum {
  TICKS = 90,
};

/* What the learner can tell of a run. */
typedef struct {
  GArray *shapes, *trace;
  Controls controls;
} Sight;

static void sight_clear(Sight *outcome)
{
  g_array_unref(outcome->shapes);
  g_array_unref(outcome->trace);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sight, sight_clear)

/* One canvas serves throughout, so the same text gives the same shape. */
static Canvas *canvas;

/* The badge and the tournament's chart are there to say whose rule it is, so they are left out. */
static GArray *shapes_of(const Track *track)
{
  State blend;
  Stage stage = track_stage(track, 1, &blend);
  stage.moment.look = LOOK_PLAIN;
  stage.moment.findings = NULL;
  canvas_clear(canvas, (Medium){.device_scale = 1, .text_size = 14});
  stage_draw(canvas, &stage, (Box){0, 0, 550, 400});
  return g_array_copy((GArray *)canvas_shapes(canvas));
}

static Sight sight_of(Tutor *tutor)
{
  play_wait(tutor->play);
  Track *track = play_first_shown(tutor->play);
  g_assert_true(track_go(track, TICKS, NULL));

  int all[MAX_QUANTITIES];
  Columns columns = columns_of_all(tutor->step->machine.scene, all);
  GArray *trace = g_array_new(FALSE, FALSE, sizeof(double));
  g_array_set_size(trace, (guint)(TICKS * columns.count));
  g_assert_true(run_sample(track->run, 0, TICKS, columns, (double *)trace->data, NULL));
  return (Sight){
    .shapes = shapes_of(track), .trace = trace, .controls = play_controls(tutor->play)};
}

static bool arrays_match(GArray *a, GArray *b)
{
  return a->len == b->len &&
         !memcmp(a->data, b->data, (size_t)a->len * g_array_get_element_size(a));
}

/* An edited rule is given every key that it reads, even one that its scene does not listen for. */
static KeySet keys_named(const char *source)
{
  KeySet keys = 0;
  for (Key key = 0; key < KEY_COUNT; key++) {
    g_autofree char *pattern = g_strdup_printf("\\.%s\\b", key_name(key));
    if (g_regex_match_simple(pattern, source, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
      keys |= KEY_BIT(key);
  }
  return keys;
}

static void compare_edit(Tutor *tutor, int feature)
{
  const char *file = editing_starts_from(tutor, feature)->code->file;
  g_auto(Sight) before = sight_of(tutor);
  tutor_edit(tutor, feature);
  g_auto(Sight) after = sight_of(tutor);

  KeySet named = keys_named(tutor->editing->drafts[feature].text);
  const char *what = NULL;
  if (!tutor->editing->drafts[feature].running)
    what = draft_fault(&tutor->editing->drafts[feature])->text;
  else if (!arrays_match(before.trace, after.trace))
    what = "the trace differs";
  else if (!arrays_match(before.shapes, after.shapes))
    what = "the picture differs";
  else if (before.controls.keys != (after.controls.keys & (before.controls.keys | ~named)) ||
           before.controls.pointer != after.controls.pointer)
    what = "the controls differ";
  if (what) {
    g_test_message("%s/%s, editing %s: %s", tutor->lesson->id, tutor->step->id, file, what);
    g_test_fail();
  }
  tutor_stop_editing(tutor, feature);
}

static void compare_step(const Step *step)
{
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  tutor_open(tutor, step);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (step->machine.rules[feature] && feature != step_open_feature(step) &&
        tutor_can_edit(tutor, feature))
      compare_edit(tutor, feature);

  for (guint i = 0; i < step->menus->len; i++) {
    const Menu *menu = &g_array_index(step->menus, Menu, i);
    for (guint j = 0; j < menu->rules->len; j++) {
      tutor_choose_rule(tutor, menu->feature, menu->rules->pdata[j]);
      if (tutor_can_edit(tutor, menu->feature))
        compare_edit(tutor, menu->feature);
    }
  }
}

static void an_unchanged_edit_gives_the_same_picture_controls_and_trace(void)
{
  canvas = canvas_new();
  for_each_step(compare_step);
  canvas_free(canvas);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(an_unchanged_edit_gives_the_same_picture_controls_and_trace);
  return g_test_run();
}
