/* "Check my fix" judges by behaviour. For a bug, tests/fixes/LESSON/STEP holds right answers
 * written other ways (right*.c) and plausible mistakes (wrong*.c). */
#include "judged.h"

static int steps_judged;

static void expect_verdict(const Step *step, const char *what, const char *source, bool right)
{
  g_autofree char *words = NULL;
  if (judge(step, source, &words) == (right ? PASSES : FAILS))
    return;
  g_test_message("%s/%s: %s: %s", step->lesson->id, step->id, what, words);
  g_test_fail();
}

static void judge_answers(const Step *step)
{
  g_autofree char *path = fixes_path(step, NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  steps_judged += folder != NULL;
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    if (g_str_has_suffix(name, ".txt"))
      continue;
    bool right = g_str_has_prefix(name, "right");
    g_assert_true(step->bug && (right || g_str_has_prefix(name, "wrong")));
    g_autofree char *source = read_fixes_file(step, name);
    expect_verdict(step, name, source, right);
  }
}

static int count_folders(const char *path, int depth)
{
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  int count = 0;
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *inner = g_build_filename(path, name, NULL);
    count += depth > 1 ? count_folders(inner, depth - 1) : 1;
  }
  return count;
}

static void other_right_answers_pass_and_mistakes_fail(void)
{
  for_each_step(judge_answers);
  if (g_getenv("LESSON"))
    return;
  g_assert_cmpint(steps_judged, >, 0);
  g_assert_cmpint(steps_judged, ==,
                  count_folders(g_test_get_filename(G_TEST_DIST, "fixes", NULL), 2));
}

static void judge_shipped_rules(const Step *step)
{
  if (!step->bug)
    return;
  expect_verdict(step, "the fix", step->bug->rules[VERSION_FIXED]->code->source, true);
  expect_verdict(step, "the bug", step->bug->rules[VERSION_BUGGY]->code->source, false);
}

static void typed_in_every_fix_passes_and_every_bug_fails(void)
{
  for_each_step(judge_shipped_rules);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(other_right_answers_pass_and_mistakes_fail);
  TEST(typed_in_every_fix_passes_and_every_bug_fails);
  return g_test_run();
}
