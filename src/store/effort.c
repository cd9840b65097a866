#include "store/effort.h"

#include "engine/text.h"
#include "i18n/i18n.h"
#include "store/progress-inner.h"

enum {
  SECONDS_IN_A_MINUTE = 60,
  MOST_COUNTED = 9999,
  LONGEST_SENTENCE = 400,
};

/* The end of the year 9999. */
static const gint64 LAST_MOMENT = 253402200000;

static gint64 read_number(const Progress *progress, const Step *step, const char *key, gint64 most)
{
  g_autofree char *text = progress_read(progress, step, key);
  gint64 number = 0;
  return text && g_ascii_string_to_signed(text, 10, 0, most, &number, NULL) ? number : 0;
}

static void write_number(Progress *progress, const Step *step, const char *key, gint64 number)
{
  g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, number);
  progress_write(progress, step, key, text);
}

Effort progress_effort(const Progress *progress, const Step *step)
{
  g_autofree char *failure = progress_read(progress, step, LAST_FAILURE);
  Effort effort = {
    .first = read_number(progress, step, FIRST_WORKED, LAST_MOMENT),
    .last = read_number(progress, step, LAST_WORKED, LAST_MOMENT),
    .failed_checks = (int)read_number(progress, step, FAILED_CHECKS, MOST_COUNTED),
    .last_failure = failure ? printable(failure) : NULL,
    .hints = MIN(progress_hints(progress, step, FEAT_GOAL), MOST_COUNTED) +
             MIN(progress_hints(progress, step, FEAT_FIX), MOST_COUNTED),
    .saw_solution_first = progress_saw_solution_first(progress, step),
  };
  effort.is_known = effort.first > 0 || !progress_has_begun(progress, step);
  return effort;
}

void effort_clear(Effort *effort)
{
  g_clear_pointer(&effort->last_failure, g_free);
}

/* To the minute, so that typing does not write a new time at each key. */
void progress_note_work(Progress *progress, const Step *step)
{
  gint64 now = g_get_real_time() / G_USEC_PER_SEC / SECONDS_IN_A_MINUTE * SECONDS_IN_A_MINUTE;
  if (!progress_has(progress, step, FEAT_SEEN))
    write_number(progress, step, FIRST_WORKED, now);
  write_number(progress, step, LAST_WORKED, now);
  progress_award(progress, step, FEAT_SEEN);
}

void progress_note_failure(Progress *progress, const Step *step, const char *sentence)
{
  progress_note_work(progress, step);
  if (progress_has(progress, step, FEAT_FIX))
    return;
  g_autofree char *valid = g_utf8_make_valid(sentence, -1);
  g_autofree char *kept =
    g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), LONGEST_SENTENCE));
  gint64 count = read_number(progress, step, FAILED_CHECKS, MOST_COUNTED);
  write_number(progress, step, FAILED_CHECKS, MIN(count + 1, MOST_COUNTED));
  progress_write(progress, step, LAST_FAILURE, kept);
}

Words moment_in_words(gint64 seconds)
{
  g_autoptr(GDateTime) moment = g_date_time_new_from_unix_local(seconds);
  g_autofree char *text = moment ? g_date_time_format(moment, "%F %H:%M") : NULL;
  Words words;
  g_strlcpy(words.text, text ? text : "?", sizeof words.text);
  return words;
}

Words count_in_words(int count, bool is_known)
{
  Words words = number_exact(count);
  if (!is_known && count > 0)
    g_snprintf(words.text, sizeof words.text, _("at least %d"), count);
  else if (!is_known)
    g_strlcpy(words.text, _("unknown"), sizeof words.text);
  return words;
}

char *effort_in_words(const Effort *effort, const Step *step)
{
  GString *words = g_string_new(NULL);
  g_string_printf(words, _("Last worked on: %s"),
                  effort->last ? moment_in_words(effort->last).text : _("unknown"));
  if (step_asks_for_code(step))
    g_string_append_printf(g_string_append(words, " · "), _("Failed checks: %s"),
                           count_in_words(effort->failed_checks, effort->is_known).text);
  if (step_asks_for_code(step) || step->goal)
    g_string_append_printf(g_string_append(words, " · "), _("Hints: %s"),
                           count_in_words(effort->hints, effort->is_known).text);
  if (step_asks_for_code(step))
    g_string_append_printf(g_string_append(words, " · "), _("Saw the answer before passing: %s"),
                           effort->saw_solution_first ? _("yes")
                           : effort->is_known         ? _("no")
                                                      : _("unknown"));
  return g_string_free(words, FALSE);
}

char *effort_in_full(const Effort *effort, const Step *step)
{
  g_autofree char *line = effort_in_words(effort, step);
  if (!effort->last_failure)
    return g_steal_pointer(&line);
  return g_strdup_printf(_("%s\nLast failed check: %s"), line, effort->last_failure);
}
