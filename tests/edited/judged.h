/* "Check my fix" on a text, and the files that tests/fixes/LESSON/STEP keeps for a bug. */
#pragma once

#include "lesson/exceptions.h"
#include "tutor/words/verdict-words.h"
#include "written.h"

/* `words` is set to what the learner would be told. */
static inline Judgement judge(const Step *step, const char *source, char **words)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(EditedRule) rule =
    edited_rule_new(step->machine.scene, step->bug->feature, source, NULL, &error);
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

static inline void complain(const char *what, const char *entry)
{
  g_test_message("%-10s %s", what, entry);
  g_test_fail();
}

/* The entries of a list of exceptions, in which each group follows its "# reason". */
static inline GHashTable *read_exceptions(const char *text)
{
  g_autoptr(Problems) problems = problems_new();
  GHashTable *entries = exceptions_parse(text, "exceptions", problems);
  for (guint i = 0; i < problems->len; i++)
    complain("no reason:", problems->pdata[i]);
  return entries;
}

/* Call it once those that were needed have been removed. */
static inline void complain_of_stale(GHashTable *exceptions)
{
  g_autoptr(GList) stale = g_hash_table_get_keys(exceptions);
  for (const GList *entry = stale; entry; entry = entry->next)
    complain("stale:", entry->data);
}

static void (*test_bug)(const Step *step);

static inline void run_bug_test(const void *step)
{
  tests_keep_folder_names();
  test_bug(step);
}

static inline void add_bug_test(const Step *step)
{
  g_autofree char *path = g_strdup_printf("/%s/%s", step->lesson->id, step->id);
  if (step->bug)
    g_test_add_data_func(path, step, run_bug_test);
}

/* Runs a test named /LESSON/STEP for each bug of the course. One that fails does not stop the rest.
 */
static inline int test_each_bug(void (*test)(const Step *step))
{
  test_bug = test;
  g_test_set_nonfatal_assertions();
  for_each_step(add_bug_test);
  return g_test_run();
}
