#include "print/chosen-steps.h"

static const Step *step_called(const Lesson *lesson, const char *name, GError **error)
{
  gint64 number = 0;
  if (lesson_find_step(lesson, name, NULL) ||
      !g_ascii_string_to_signed(name, 10, 0, G_MAXINT64, &number, NULL))
    return lesson_find_step(lesson, name, error);
  if (number >= 1 && number <= lesson_step_count(lesson))
    return lesson_step(lesson, (int)number - 1);
  fail(error, ERROR_USAGE, _("there is no step %s: this lesson's go from 1 to %d"), name,
       lesson_step_count(lesson));
  return NULL;
}

static bool mark(const Lesson *lesson, const char *item, bool *chosen, GError **error)
{
  /* An id may have a hyphen, so that parts only numbers. */
  const char *dash =
    lesson_find_step(lesson, item, NULL) ? "\\.\\." : "\\.\\.|–|(?<=\\d)-(?=\\d+$)";
  g_auto(GStrv) ends = g_regex_split_simple(dash, item, 0, 0);
  bool is_range = g_strv_length(ends) == 2;
  const Step *first = step_called(lesson, is_range ? ends[0] : item, error);
  const Step *last = first && is_range ? step_called(lesson, ends[1], error) : first;
  if (!last)
    return false;
  for (int i = MIN(first->index, last->index); i <= MAX(first->index, last->index); i++)
    chosen[i] = true;
  return true;
}

GPtrArray *steps_choose(const Lesson *lesson, const char *list, GError **error)
{
  g_autofree bool *chosen = g_new0(bool, lesson_step_count(lesson));
  g_autofree char *valid = g_utf8_make_valid(list ? list : "", -1);
  g_auto(GStrv) items = g_strsplit_set(valid, ",;", -1);
  for (char **item = items; *item; item++) {
    g_autoptr(GString) tight = g_string_new(*item);
    g_string_replace(tight, " - ", "-", 0);
    if (g_strstrip(tight->str)[0] && !mark(lesson, tight->str, chosen, error))
      return NULL;
  }
  g_autoptr(GPtrArray) steps = g_ptr_array_new();
  for (int i = 0; i < lesson_step_count(lesson); i++)
    if (!list || chosen[i])
      g_ptr_array_add(steps, (void *)lesson_step(lesson, i));
  if (steps->len > 0)
    return g_steal_pointer(&steps);
  fail(error, ERROR_USAGE, _("choose at least one step"));
  return NULL;
}

static int number_at(const GPtrArray *steps, guint place)
{
  return ((const Step *)steps->pdata[place])->index + 1;
}

char *steps_in_numbers(const GPtrArray *steps)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < steps->len; i++) {
    int number = number_at(steps, i);
    if (i == 0 || number_at(steps, i - 1) != number - 1)
      g_string_append_printf(text, i == 0 ? "%d" : ", %d", number);
    else if (i + 1 == steps->len || number_at(steps, i + 1) != number + 1)
      g_string_append_printf(text, "–%d", number);
  }
  return g_string_free(text, FALSE);
}
