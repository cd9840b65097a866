#include "lesson/check-settings.h"

/* A descriptor with a mistake in it may be unfit to run. */
static int entries_to_check(const Reader *reader, const Node *map)
{
  return map && reader->problems->len == 0 ? node_count(map) : 0;
}

static bool honours_entry(const Step *step, const Variation *variation, const Node *entry,
                          GError **error)
{
  int quantity = scene_find_quantity(step->machine.scene, entry->key->text, NULL);
  return step_honours(step, VERSION_FIXED, variation, quantity, error);
}

void check_settings(Reader *reader, const Node *set, const Step *step, const Variation *variation)
{
  int count = entries_to_check(reader, set);
  for (int i = 0; i < count; i++) {
    GError *error = NULL;
    honours_entry(step, variation, node_child(set, i), &error);
    report_error(reader, node_child(set, i)->key, &error);
  }
}

void check_lesson_settings(Reader *reader, const Node *set, const Lesson *lesson)
{
  int count = entries_to_check(reader, set);
  for (int i = 0; i < count; i++) {
    GError *error = NULL;
    for (int step = 0; step < lesson_step_count(lesson); step++) {
      if (lesson_step(lesson, step)->has_own_scene)
        continue;
      g_clear_error(&error);
      if (honours_entry(lesson_step(lesson, step), NULL, node_child(set, i), &error))
        break;
    }
    report_error(reader, node_child(set, i)->key, &error);
  }
}

static bool honours_on_top(const Step *step, const Variation *base, Setting setting, GError **error)
{
  g_autoptr(GArray) settings = g_array_copy(base->settings);
  g_array_append_val(settings, setting);
  Variation variation = *base;
  variation.settings = settings;
  return step_honours(step, VERSION_FIXED, &variation, setting.quantity, error);
}

void check_spreads(Reader *reader, const Node *vary, const Step *step, const Variation *base,
                   const GArray *spreads)
{
  int count = entries_to_check(reader, vary);
  for (int i = 0; i < count; i++) {
    Spread spread = g_array_index(spreads, Spread, i);
    GError *error = NULL;
    if (!honours_on_top(step, base, (Setting){spread.quantity, spread.low}, NULL))
      honours_on_top(step, base, (Setting){spread.quantity, spread.high}, &error);
    report_error(reader, node_child(vary, i)->key, &error);
  }
}
