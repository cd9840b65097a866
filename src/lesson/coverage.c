#include "lesson/coverage.h"

#include "i18n/i18n.h"

#include <string.h>

typedef struct {
  const Lesson *lesson;
  const Prose *prose;
  Problems *problems;
  GHashTable *claimed;
  GHashTable *missed; /* ids already reported, since many clauses may share one */
} Coverage;

static bool claim(Coverage *coverage, const char *id)
{
  const Passage *passage = prose_passage(coverage->prose, id);
  g_hash_table_add(coverage->claimed, (void *)passage);
  return passage != NULL;
}

static void allow(Coverage *coverage, const Step *step, const char *part)
{
  g_autofree char *id = g_strjoin("/", step->id, part, NULL);
  claim(coverage, id);
}

static Problems *list_for_missing(const Coverage *coverage, const char *id)
{
  return lesson_prose_with(coverage->lesson, id) ? coverage->prose->gaps : coverage->problems;
}

static void require(Coverage *coverage, const Step *step, int line, const char *part,
                    const char *choice)
{
  g_autofree char *id = g_strjoin("/", step->id, part, choice, NULL);
  if (claim(coverage, id) || !g_hash_table_add(coverage->missed, g_strdup(id)))
    return;
  g_autofree char *file = g_path_get_basename(coverage->prose->path);
  problems_add(list_for_missing(coverage, id), coverage->lesson->descriptor, line,
               _("%s has no text for “%s”: add a heading such as “%s … {#%s}”"), file, id,
               choice ? "####"
               : part ? "###"
                      : "##",
               part ? strrchr(id, '/') + 1 : id);
}

/* Text under a sentence would never be shown. It is usually a goal's hints, put too late. */
static void refuse_body(Coverage *coverage, const Step *step, const char *part, const char *name)
{
  g_autofree char *id = g_strjoin("/", step->id, part, name, NULL);
  const Passage *passage = prose_passage(coverage->prose, id);
  if (passage && (passage->body[0] != '\0' || passage->hints->len > 0))
    problems_add(coverage->problems, coverage->prose->path, passage->line,
                 _("this heading is the whole sentence: move the text under it further up"));
}

static void cover_clauses(Coverage *coverage, const Step *step, const char *part,
                          const Condition *condition)
{
  for (int i = 0; i < (int)condition->len; i++) {
    const Clause *clause = condition_clause(condition, i);
    if (!clause->name)
      continue;
    require(coverage, step, clause->line, part, NULL);
    if (g_str_equal(part, SYMPTOM) && g_str_equal(clause->name, SYMPTOM))
      continue;
    require(coverage, step, clause->line, part, clause->name);
    refuse_body(coverage, step, part, clause->name);
  }
}

static void cover_bug(Coverage *coverage, const Step *step)
{
  allow(coverage, step, "cause");
  allow(coverage, step, "fix");
  allow(coverage, step, "write");
  allow(coverage, step, SYMPTOM);
  refuse_body(coverage, step, SYMPTOM, NULL);
  for (guint i = 0; step->machine.scene && i < step->bug->cases->len; i++)
    cover_clauses(coverage, step, SYMPTOM, g_array_index(step->bug->cases, Cases, i).expect);
}

static void cover_exercise(Coverage *coverage, const Step *step)
{
  const Exercise *exercise = step->exercise;
  require(coverage, step, exercise->line, "write", NULL);
  for (guint i = 0; step->machine.scene && i < exercise->cases->len; i++)
    cover_clauses(coverage, step, "write", g_array_index(exercise->cases, Cases, i).expect);
  for (guint i = 0; i < exercise->usages->len; i++) {
    const Usage *usage = &g_array_index(exercise->usages, Usage, i);
    require(coverage, step, usage->line, "write", usage->name);
    refuse_body(coverage, step, "write", usage->name);
  }
}

/* The clauses of a step with no scene have not been read, so its sentences cannot be judged. */
static bool is_of_an_outline(GHashTable *outlined, const Passage *passage)
{
  g_autofree char *step_id = g_strndup(passage->id, strcspn(passage->id, "/"));
  return g_hash_table_contains(outlined, step_id);
}

static void cover_step(Coverage *coverage, const Step *step)
{
  require(coverage, step, step->line, NULL, NULL);
  allow(coverage, step, "search");
  if (step->bug)
    cover_bug(coverage, step);
  if (step->exercise)
    cover_exercise(coverage, step);
  if (step->goal) {
    require(coverage, step, step->goal->line, "goal", NULL);
    cover_clauses(coverage, step, "goal", step->goal->when);
  }
  if (!step->question)
    return;
  require(coverage, step, step->question->line, "question", NULL);
  for (guint i = 0; i < step->question->choices->len; i++)
    require(coverage, step, step->question->line, "question",
            g_array_index(step->question->choices, Choice, i).id);
}

void check_coverage(const Lesson *lesson, const Prose *prose, Problems *problems)
{
  if (prose->refused)
    return;
  g_autoptr(GHashTable) claimed = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) missed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Coverage coverage = {
    .lesson = lesson, .prose = prose, .problems = problems, .claimed = claimed, .missed = missed};

  if (!claim(&coverage, ""))
    problems_add(list_for_missing(&coverage, ""), prose->path, 1,
                 _("the lesson needs a title, as in “# Title”"));
  g_autoptr(GHashTable) outlined = g_hash_table_new(g_str_hash, g_str_equal);
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    cover_step(&coverage, step);
    if (!step->machine.scene)
      g_hash_table_add(outlined, step->id);
  }

  for (guint i = 0; i < prose->passages->len; i++) {
    const Passage *passage = prose->passages->pdata[i];
    if (!g_hash_table_contains(claimed, passage) && !is_of_an_outline(outlined, passage))
      problems_add(problems, prose->path, passage->line,
                   _("lesson.yaml has nothing called “%s” for this text to go with"), passage->id);
  }
}
