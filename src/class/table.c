/* A class as CSV. */
#include "class/reports.h"
#include "class/standing.h"
#include "i18n/i18n.h"
#include "platform/process.h"

#include <string.h>

/* A spreadsheet parts cells with semicolons wherever decimals are written with a comma. */
static char separator(void)
{
  if (system_list_separator())
    return system_list_separator();
  bool has_decimal_point = language_current() == LANGUAGE_ENGLISH ||
                           g_regex_match_simple("^es_(419|DO|GT|HN|MX|NI|PA|PE|PR|SV|US)",
                                                g_get_language_names()[0], 0, 0);
  return has_decimal_point ? ',' : ';';
}

typedef struct {
  GString *text;
  char separator;
} Table;

static void start_cell(Table *table)
{
  if (table->text->len > strlen("\uFEFF") && table->text->str[table->text->len - 1] != '\n')
    g_string_append_c(table->text, table->separator);
}

static void add_text(Table *table, const char *text)
{
  start_cell(table);
  g_autoptr(GString) cell = g_string_new(text);
  if (strpbrk(cell->str, ",;\"\r\n")) {
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_c(g_string_prepend_c(cell, '"'), '"');
  }
  g_string_append(table->text, cell->str);
}

/* A spreadsheet would take =1+1 for a formula, 1/2 for a date and 007 for 7, even in quotes. An
 * apostrophe stops it. A plain number, such as a place on the register, shows as it is. */
static void add_name(Table *table, const char *name)
{
  bool is_misread = g_regex_match_simple(
    "^\\s*+[-=+@]|^(?![1-9]\\d{0,8}$)\\W*+\\d[\\d\\W]*+([eE][-+]?\\d+)?$", name, 0, 0);
  g_autofree char *text = g_strconcat(is_misread ? "'" : "", name, NULL);
  add_text(table, text);
}

static void add_count(Table *table, int count)
{
  add_text(table, number_exact(count).text);
}

static void add_step(Table *table, const Class *class, int step)
{
  g_autofree char *name = step < 0 ? g_strdup("")
                                   : g_strjoin("/", class_step(class, step)->lesson->id,
                                               class_step(class, step)->id, NULL);
  add_name(table, name);
}

static void add_effort(Table *table, const Pupil *pupil)
{
  int checks = 0;
  int hints = 0;
  bool is_known = true;
  for (int step = 0; step < (int)pupil->works->len; step++) {
    const Effort *effort = &pupil_work(pupil, step)->effort;
    checks += effort->failed_checks;
    hints += effort->hints;
    is_known &= effort->is_known;
  }
  add_text(table, count_in_words(checks, is_known).text);
  add_text(table, count_in_words(hints, is_known).text);
}

static const char *const headings[] = {
  N_("pupil"),
  N_("last worked"),
  N_("latest step"),
  N_("stuck at"),
  N_("steps finished"),
  N_("code that passes"),
  N_("of that, after seeing the answer"),
  N_("predictions"),
  N_("right predictions"),
  N_("failed checks"),
  N_("hints"),
  N_("games"),
};

static void add_totals(Table *table, const Class *class, const Pupil *pupil)
{
  Totals totals = pupil_totals(class, pupil);
  gint64 last = totals.latest < 0 ? 0 : pupil_work(pupil, totals.latest)->effort.last;
  add_name(table, pupil->name);
  add_text(table, last ? moment_in_words(last).text : _("unknown"));
  add_step(table, class, totals.latest);
  add_step(table, class, totals.stuck_at);
  add_count(table, totals.finished);
  add_count(table, totals.counts[PASSED] + totals.counts[PASSED_HELPED]);
  add_count(table, totals.counts[PASSED_HELPED]);
  add_count(table, totals.predicted);
  add_count(table, totals.predicted_right);
  add_effort(table, pupil);
  add_count(table, (int)pupil->games->len);
}

char *class_table(Class *class)
{
  class_collect_marks(class, true);
  Table table = {.text = g_string_new("\uFEFF"), .separator = separator()};
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(int));
  for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
    add_text(&table, _(headings[i]));
  bool is_begun = false;
  for (int step = 0; step < (int)class->steps->len; step++) {
    if (class_step(class, step)->index == 0)
      is_begun = class_has_begun(class, class_step(class, step)->lesson);
    if (is_begun) {
      g_array_append_val(steps, step);
      add_step(&table, class, step);
    }
  }

  for (guint i = 0; i < class->pupils->len; i++) {
    g_string_append(table.text, "\r\n");
    add_totals(&table, class, class_pupil(class, i));
    for (guint j = 0; j < steps->len; j++) {
      int step = g_array_index(steps, int, j);
      add_text(&table, standing_name(work_standing(pupil_work(class_pupil(class, i), step),
                                                   class_step(class, step))));
    }
  }
  return g_string_free(g_string_append(table.text, "\r\n"), FALSE);
}
