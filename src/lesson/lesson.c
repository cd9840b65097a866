#include "lesson/lesson.h"

#include "engine/names.h"
#include "game/scene.h"

int lesson_step_count(const Lesson *lesson)
{
  return (int)lesson->steps->len;
}

const Step *lesson_step(const Lesson *lesson, int index)
{
  return lesson->steps->pdata[index];
}

const Step *lesson_find_step(const Lesson *lesson, const char *id, GError **error)
{
  int count = lesson_step_count(lesson);
  g_autofree const char **ids = g_new(const char *, count);
  for (int i = 0; i < count; i++)
    ids[i] = lesson_step(lesson, i)->id;
  int index = names_find(NAMES(ids, count), id, _("unknown step"), error);
  return index < 0 ? NULL : lesson_step(lesson, index);
}

const Prose *lesson_prose_in(const Lesson *lesson, const char *language)
{
  for (guint i = 0; i < lesson->proses->len; i++) {
    const Prose *prose = lesson->proses->pdata[i];
    if (g_str_equal(prose->language, language))
      return prose;
  }
  return NULL;
}

const Prose *lesson_prose_with(const Lesson *lesson, const char *id)
{
  Preferred preferred = languages_preferred();
  for (const char **code = preferred.codes; *code; code++) {
    const Prose *prose = lesson_prose_in(lesson, *code);
    if (prose && prose_passage(prose, id))
      return prose;
  }
  for (guint i = 0; i < lesson->proses->len; i++)
    if (prose_passage(lesson->proses->pdata[i], id))
      return lesson->proses->pdata[i];
  return NULL;
}

const Prose *lesson_prose(const Lesson *lesson)
{
  return lesson_prose_with(lesson, "");
}

const Passage *lesson_passage(const Lesson *lesson)
{
  return prose_passage(lesson_prose(lesson), "");
}

const Passage *step_passage(const Step *step, const char *part)
{
  g_autofree char *id = g_strjoin("/", step->id, part, NULL);
  const Prose *prose = lesson_prose_with(step->lesson, id);
  return prose ? prose_passage(prose, id) : NULL;
}

const Passage *step_choice_passage(const Step *step, int choice)
{
  g_autofree char *part =
    g_strconcat("question/", g_array_index(step->question->choices, Choice, choice).id, NULL);
  return step_passage(step, part);
}

static const Passage *clause_passage(const Step *step, const char *under, const Clause *clause)
{
  g_autofree char *part = g_strjoin("/", under, clause->name, NULL);
  return clause->name ? step_passage(step, part) : NULL;
}

const Passage *step_expectation_passage(const Step *step, const Clause *clause)
{
  if (step->exercise)
    return clause_passage(step, "write", clause);
  return g_strcmp0(clause->name, SYMPTOM) == 0 ? step_passage(step, SYMPTOM)
                                               : clause_passage(step, SYMPTOM, clause);
}

const Passage *step_usage_passage(const Step *step, const Usage *usage)
{
  return clause_passage(step, "write", &(Clause){.name = usage->name});
}

const Passage *step_goal_passage(const Step *step, const Clause *clause)
{
  return clause_passage(step, "goal", clause);
}

const Study *step_study(const Step *step)
{
  return scene_study(step->machine.scene, step->aids);
}

bool step_has_bug_in(const Step *step, int feature)
{
  return step->bug && step->bug->feature == feature;
}

bool step_asks_for_code(const Step *step)
{
  return step->exercise || (step->bug && step->bug->cases->len > 0);
}

int step_asked_feature(const Step *step)
{
  return step->exercise ? step->exercise->feature : step->bug->feature;
}

const GArray *step_cases(const Step *step)
{
  return step->exercise ? step->exercise->cases : step->bug->cases;
}

const Rule *step_given_rule(const Step *step)
{
  return step->exercise ? step->exercise->start : step->bug->rules[VERSION_BUGGY];
}

const Rule *step_right_rule(const Step *step)
{
  return step->exercise ? step->exercise->solution : step->bug->rules[VERSION_FIXED];
}

int step_open_feature(const Step *step)
{
  return step->exercise ? step->exercise->feature : step->in_project ? GAME_FILE : -1;
}

bool step_is_whole_file(const Step *step)
{
  return step->has_own_scene && step->machine.scene && scene_is_game(step->machine.scene);
}

const Step *step_before_in_project(const Step *step)
{
  for (int i = step->index - 1; i >= 0; i--)
    if (lesson_step(step->lesson, i)->in_project && lesson_step(step->lesson, i)->machine.scene)
      return lesson_step(step->lesson, i);
  return NULL;
}

const Slider *step_slider(const Step *step, int quantity)
{
  for (guint i = 0; i < step->sliders->len; i++)
    if (g_array_index(step->sliders, Slider, i).quantity == quantity)
      return &g_array_index(step->sliders, Slider, i);
  return NULL;
}

char *variation_as_options(const Scene *scene, const Variation *variation)
{
  GString *text = g_string_new(NULL);
  g_string_append_printf(text, "--seed %u", variation->seed);
  for (guint i = 0; variation->settings && i < variation->settings->len; i++) {
    Setting setting = g_array_index(variation->settings, Setting, i);
    g_string_append_printf(text, " --set %s=%s", scene_quantity(scene, setting.quantity)->name,
                           number_exact(setting.value).text);
  }
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (variation->rules[feature])
      g_string_append_printf(text, " (%s: %s)", scene_feature(scene, feature)->name,
                             variation->rules[feature]->name);
  return g_string_free(text, FALSE);
}
