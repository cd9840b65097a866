#include "lesson/prove-exercise.h"

#include "engine/names.h"
#include "i18n/i18n.h"
#include "lesson/c-tokens.h"
#include "lesson/cases.h"
#include "lesson/exceptions.h"
#include "lesson/folder.h"
#include "lesson/gap.h"
#include "lesson/mutants.h"
#include "lesson/own-file.h"

#include <string.h>

enum {
  MAX_ANSWERS = 50,
  MAX_MUTANTS = 2000,
};

/* For an author: the name of the sentence that the learner would read, and the case. */
static char *failure_of(const Step *step, const Verdict *verdict, const GError *error)
{
  if (error && error_culprit(error)->line > 0)
    return g_strdup_printf(_("Line %d: %s"), error_culprit(error)->line, error->message);
  if (error)
    return g_strdup(error->message);
  if (verdict->tried == 0)
    return g_strdup_printf(_("it lacks “%s”"),
                           verdict->lacking ? verdict->lacking : verdict->unused->words[0]);
  g_autofree char *options = variation_as_options(step->machine.scene, &verdict->failing);
  g_autofree char *clause = verdict->unmet->name
                              ? g_strdup(verdict->unmet->name)
                              : g_strdup_printf("lesson.yaml:%d", verdict->unmet->line);
  return g_strdup_printf(_("it fails “%s” at tick %d of the case %s"), clause, verdict->tick,
                         options);
}

/* `failure` is set unless it passes, and may be NULL. */
static Judgement judge(const Step *step, const char *source, char **failure)
{
  g_auto(Verdict) verdict = {0};
  g_autoptr(GError) error = NULL;
  Judgement judgement = cases_judge_text(step, source, &verdict, &error);
  if (failure && judgement != PASSES)
    *failure = failure_of(step, &verdict, error);
  return judgement;
}

static char *sorted_lines(const char *text)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autoptr(GPtrArray) filled = g_ptr_array_new();
  for (char **line = lines; *line; line++)
    if (*g_strstrip(*line))
      g_ptr_array_add(filled, *line);
  names_sort(filled);
  g_ptr_array_add(filled, NULL);
  return g_strjoinv("\n", (char **)filled->pdata);
}

/* Why the starting code is not what its kind says; or NULL. */
static const char *misfit_of(const Exercise *exercise, Judgement judgement)
{
  const char *start = exercise->start->code->source;
  g_autofree char *given = sorted_lines(start);
  g_autofree char *wanted = sorted_lines(exercise->solution->code->source);
  bool runs = judgement == FAILS || judgement == PASSES;
  switch (exercise->kind) {
  case EXERCISE_CHANGE:
    return runs ? NULL : _("the starting code does not run, so the kind is “mend” or “write”");
  case EXERCISE_GAP:
    return code_has_word(start, BLANK) ? NULL : _("the starting code has no ___ to fill");
  case EXERCISE_ORDER:
    return g_str_equal(given, wanted) ? NULL
                                      : _("the starting code must have just the solution's lines");
  case EXERCISE_MEND:
    return runs ? _("the starting code runs, so the kind is “change”") : NULL;
  default:
    return NULL;
  }
}

void exercise_prove_ends(const Step *step, Problems *problems)
{
  const Exercise *exercise = step->exercise;
  const char *file = step->lesson->descriptor;
  g_autofree char *failure = NULL;
  if (judge(step, exercise->solution->code->source, &failure) != PASSES)
    problems_add(problems, file, exercise->line, _("%s: the solution does not pass: %s"), step->id,
                 failure);

  Judgement start = judge(step, exercise->start->code->source, NULL);
  const char *misfit =
    start == PASSES ? _("the starting code passes already") : misfit_of(exercise, start);
  if (misfit)
    problems_add(problems, file, exercise->line, "%s: %s", step->id, misfit);
}

static void prove_answer(const Step *step, const char *path, bool is_right, Problems *problems)
{
  g_autofree char *source = read_own_file(step->lesson, path, problems);
  g_autofree char *failure = NULL;
  if (!source)
    return;
  Judgement judgement = judge(step, source, &failure);
  if (is_right && judgement != PASSES)
    problems_add(problems, path, 1, _("this right answer does not pass: %s"), failure);
  else if (!is_right && judgement == PASSES)
    problems_add(problems, path, 1, _("this wrong answer passes: make the cases stricter"));
  else if (!is_right && judgement == DOES_NOT_COMPILE)
    problems_add(problems, path, 1, _("this answer does not compile, so it tests nothing: %s"),
                 failure);
}

static void prove_answers(const Step *step, Problems *problems)
{
  g_autofree char *folder = step_file(step, NULL);
  g_autoptr(GPtrArray) names = list_own_folder(step->lesson, folder, problems);
  int count = 0;
  for (guint i = 0; i < names->len && count <= MAX_ANSWERS; i++) {
    g_autofree char *name = g_ascii_strdown(names->pdata[i], -1);
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    bool is_right = g_str_has_prefix(name, "right");
    if (!name_is_rule(name) || !(is_right || g_str_has_prefix(name, "wrong")))
      continue;
    if (++count > MAX_ANSWERS)
      problems_add(problems, path, 1, _("a step can list at most %d answers"), MAX_ANSWERS);
    else
      prove_answer(step, path, is_right, problems);
  }
}

typedef struct {
  const Step *step;
  Problems *problems;
  const char *path;       /* of the list of exceptions */
  GHashTable *exceptions; /* see exceptions.h */
  GHashTable *needed;     /* those of them that some mutant has called for */
} Trial;

/* "11-12: numbers" or "11: numbers". */
static bool frees_numbers_of(const char *entry, int line)
{
  char *rest = NULL;
  gint64 first = g_ascii_strtoll(entry, &rest, 10);
  gint64 last = *rest == '-' ? g_ascii_strtoll(rest + 1, &rest, 10) : first;
  return g_ascii_strcasecmp(rest, ": numbers") == 0 && line >= first && line <= last;
}

static bool is_left_open(Trial *trial, const Mutant *mutant)
{
  GHashTableIter entries;
  g_hash_table_iter_init(&entries, trial->exceptions);
  for (void *entry; mutant->alters_a_number && g_hash_table_iter_next(&entries, &entry, NULL);) {
    if (frees_numbers_of(entry, mutant->line)) {
      g_hash_table_add(trial->needed, g_strdup(entry));
      return true;
    }
  }
  return false;
}

static void try_mutant(Trial *trial, const Mutant *mutant)
{
  g_autofree char *failure = NULL;
  Judgement judgement = judge(trial->step, mutant->source, &failure);
  if (judgement == DOES_NOT_COMPILE || (judgement == PASSES) == mutant->moves_a_limit)
    return;
  g_autofree char *entry = mutant_entry(mutant);
  if (g_hash_table_contains(trial->exceptions, entry))
    g_hash_table_add(trial->needed, g_steal_pointer(&entry));
  else if (failure)
    problems_add(trial->problems, trial->path, 1, _("a harmless slip is refused (%s): %s"), failure,
                 entry);
  else
    problems_add(trial->problems, trial->path, 1,
                 _("a mutant passes; make the cases stricter, or list it here: %s"), entry);
}

static void report_unneeded(void *entry, void *line, void *data)
{
  Trial *trial = data;
  if (!g_hash_table_contains(trial->needed, entry))
    problems_add(trial->problems, trial->path, GPOINTER_TO_INT(line),
                 _("no mutant needs this entry: take it out"));
}

static void prove_mutants(const Step *step, Problems *problems)
{
  const Exercise *exercise = step->exercise;
  const char *solution = exercise->solution->code->source;
  const char *start = exercise->start->code->source;
  g_autofree char *path = step_file(step, MUTANTS_FILE);
  g_autofree char *text =
    step_has_file(step, MUTANTS_FILE) ? read_own_file(step->lesson, path, problems) : NULL;
  g_autoptr(GHashTable) exceptions = exceptions_parse(text, path, problems);
  g_autoptr(GHashTable) needed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Trial trial = {
    .step = step, .problems = problems, .path = path, .exceptions = exceptions, .needed = needed};

  g_autoptr(GArray) mutants = exercise->kind == EXERCISE_ORDER
                                ? mutants_by_order(solution)
                                : mutants_of_new_lines(solution, start, MAX_MUTANTS + 1);
  if (mutants->len > MAX_MUTANTS) {
    problems_add(problems, step->lesson->descriptor, exercise->line,
                 _("%s: this asks for too much code at once: split it into steps"), step->id);
    return;
  }
  for (guint i = 0; i < mutants->len; i++)
    if (!is_left_open(&trial, &g_array_index(mutants, Mutant, i)))
      try_mutant(&trial, &g_array_index(mutants, Mutant, i));
  g_hash_table_foreach(exceptions, report_unneeded, &trial);
}

void exercise_prove_others(const Step *step, Problems *problems)
{
  prove_answers(step, problems);
  prove_mutants(step, problems);
}
