/* "Check my fix" judges by behaviour. tests/fixes/LESSON/STEP holds, for a bug, a right answer
 * written another way and a plausible half-fix. */
#include "edited.h"
#include "lesson/cases.h"

static int steps_judged;

static void expect_verdict(const Step *step, const char *what, const char *source, bool right)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(EditedRule) rule =
    sandbox_compile(step->lesson->scene, step->bug->feature, source, NULL, &error);
  g_auto(Verdict) verdict = {0};
  bool ran = rule && cases_judge(step, rule, &verdict, &error);
  if (rule && (ran && verdict.passed) == right)
    return;
  g_test_message("%s/%s: %s %s at case %d, tick %d: %s", step->lesson->id, step->id, what,
                 verdict.passed ? "passes" : "fails", verdict.tried, verdict.tick,
                 error ? error->message : "");
  g_test_fail();
}

static char *read_answer(const Step *step, const char *name)
{
  char *source = NULL;
  g_file_get_contents(
    g_test_get_filename(G_TEST_DIST, "fixes", step->lesson->id, step->id, name, NULL), &source,
    NULL, NULL);
  return source;
}

static void judge_answers(const Step *step)
{
  g_autofree char *right = read_answer(step, "right.c");
  g_autofree char *half = read_answer(step, "half.c");
  if (!right && !half)
    return;
  g_assert_true(step->bug && right && half);
  expect_verdict(step, "right.c", right, true);
  expect_verdict(step, "half.c", half, false);
  steps_judged++;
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

static void other_right_answers_pass_and_half_fixes_fail(void)
{
  for_each_step(judge_answers);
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
  SANDBOX_TEST(other_right_answers_pass_and_half_fixes_fail);
  SANDBOX_TEST(typed_in_every_fix_passes_and_every_bug_fails);
  return g_test_run();
}
