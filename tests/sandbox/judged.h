/* "Check my fix" on a text, and the files that tests/fixes/LESSON/STEP keeps for a bug. */
#pragma once

#include "edited.h"
#include "tutor/words/verdict-words.h"

typedef enum {
  DOES_NOT_COMPILE,
  FAILS,
  PASSES,
} Judgement;

/* `words` is set to what the learner would be told. */
static inline Judgement judge(const Step *step, const char *source, char **words)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(EditedRule) rule =
    sandbox_compile(step->lesson->scene, step->bug->feature, source, NULL, &error);
  g_auto(Verdict) verdict = {0};
  bool ran = rule && cases_judge(step, rule, &verdict, &error);
  *words = ran ? verdict_in_words(step, rule, &verdict) : g_strdup(error->message);
  return !rule ? DOES_NOT_COMPILE : ran && verdict.passed ? PASSES : FAILS;
}

/* The bug's folder when `name` is NULL. */
static inline char *fixes_path(const Step *step, const char *name)
{
  return g_test_build_filename(G_TEST_DIST, "fixes", step->lesson->id, step->id, name, NULL);
}

/* NULL if there is no such file. */
static inline char *read_fixes_file(const Step *step, const char *name)
{
  g_autofree char *path = fixes_path(step, name);
  char *text = NULL;
  g_file_get_contents(path, &text, NULL, NULL);
  return text;
}
