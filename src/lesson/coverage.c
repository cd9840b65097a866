#include "lesson/coverage.h"

#include "i18n/i18n.h"

#include <string.h>

typedef struct {
  const Lesson *lesson;
  const Prose *prose;
  Problems *problems;
  GHashTable *claimed;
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

static void require(Coverage *coverage, const Step *step, int line, const char *part,
                    const char *choice)
{
  g_autofree char *id = g_strjoin("/", step->id, part, choice, NULL);
  if (claim(coverage, id))
    return;
  g_autofree char *file = g_path_get_basename(coverage->prose->path);
  problems_add(coverage->problems, coverage->lesson->descriptor, line,
               _("%s has no text for “%s”: add a heading such as “%s … {#%s}”"), file, id,
               choice ? "####"
               : part ? "###"
                      : "##",
               part ? strrchr(id, '/') + 1 : id);
}

static void cover_step(Coverage *coverage, const Step *step)
{
  require(coverage, step, step->line, NULL, NULL);
  allow(coverage, step, "search");
  if (step->bug) {
    allow(coverage, step, "cause");
    allow(coverage, step, "fix");
  }
  if (step->goal)
    require(coverage, step, step->goal->line, "goal", NULL);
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
  Coverage coverage = {.lesson = lesson, .prose = prose, .problems = problems, .claimed = claimed};

  if (!claim(&coverage, ""))
    problems_add(problems, prose->path, 1, _("the lesson needs a title, as in “# Title”"));
  for (int i = 0; i < lesson_step_count(lesson); i++)
    cover_step(&coverage, lesson_step(lesson, i));

  for (guint i = 0; i < prose->passages->len; i++) {
    const Passage *passage = prose->passages->pdata[i];
    if (!g_hash_table_contains(claimed, passage))
      problems_add(problems, prose->path, passage->line,
                   _("lesson.yaml has nothing called “%s” for this text to go with"), passage->id);
  }
}
