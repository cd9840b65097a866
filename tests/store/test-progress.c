#include "store/progress.h"
#include "support/play.h"
#include "support/program.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static int notices;

static void count_notice(G_GNUC_UNUSED const char *text, G_GNUC_UNUSED void *listener)
{
  notices++;
}

static Progress *open_as(const char *name)
{
  notices = 0;
  return progress_open(name, count_notice, NULL);
}

static char *data_path(const char *name)
{
  return g_build_filename(g_get_user_data_dir(), "rebote", name, NULL);
}

static const Step *edge(void)
{
  return course_step("bounce/edge");
}

static const Rule *edge_rule(void)
{
  return edge()->bug->rules[VERSION_FIXED];
}

static void assert_code(Progress *progress, const char *expected)
{
  g_autofree char *code = progress_code(progress, edge(), edge_rule());
  g_assert_cmpstr(code, ==, expected);
}

static void assert_older_code(Progress *progress, const char *expected)
{
  g_auto(GStrv) older = progress_older_code(progress, edge(), edge_rule());
  g_autofree char *joined = g_strjoinv("|", older);
  g_assert_cmpstr(joined, ==, expected);
}

static void a_file_of_format_1_opens_whole(void)
{
  g_autofree char *path = data_path("progress.ini");
  scratch_write(
    path, "\xEF\xBB\xBF[rebote]\r\nformat=1\r\nplace=bounce/edge\r\n\r\n"
          "[bounce/edge]\r\nseen=true\r\ngoal-met=true\r\ncode:court/walls/edge.c=a;\\n\\tb\r\n"
          "code:court/walls/edge.c~1=old\r\n"
          "[bounce/move]\r\nprediction=420 351\r\npredicted-right=true\r\n");
  g_autoptr(Progress) progress = open_as(NULL);
  Prediction prediction;
  g_assert_true(progress_is_done(progress, edge()));
  g_assert_true(progress_prediction(progress, course_step("bounce/move"), &prediction));
  g_assert_cmpfloat(prediction.mark.y, ==, 351);
  assert_code(progress, "a;\n\tb");
  assert_older_code(progress, "old");
  g_assert_cmpint(notices, ==, 0);
}

static void any_code_comes_back_as_it_was_typed(void)
{
  const char *code = "  # [x]=1;\r\n\\n \"ñ\"\t\n\n ";
  Progress *first = open_as(NULL);
  progress_set_code(first, edge(), edge_rule(), code);
  progress_close(first);
  g_autoptr(Progress) second = open_as(NULL);
  assert_code(second, code);
}

static void two_windows_lose_nothing_of_each_other(void)
{
  Progress *one = open_as(NULL);
  Progress *other = open_as(NULL);
  progress_award(one, edge(), FEAT_GOAL);
  progress_award(other, course_step("angles/wrap"), FEAT_SEEN);
  progress_set_code(one, edge(), edge_rule(), "one");
  progress_flush(one);
  progress_set_code(other, edge(), edge_rule(), "other");
  progress_close(other);
  progress_close(one);

  g_autoptr(Progress) later = open_as(NULL);
  g_assert_true(progress_has(later, edge(), FEAT_GOAL));
  g_assert_true(progress_has(later, course_step("angles/wrap"), FEAT_SEEN));
  assert_code(later, "other");
  assert_older_code(later, "one");
}

/* Saves 1, 2, 3… for ever, and reports each once it is saved. */
static void save_until_killed(void)
{
  Progress *progress = open_as(NULL);
  for (int number = 1;; number++) {
    g_autofree char *code = g_strdup_printf("%d%20000s", number, "end");
    progress_set_code(progress, edge(), edge_rule(), code);
    progress_flush(progress);
    if (write(STDOUT_FILENO, "+", 1) != 1)
      return;
  }
}

static void a_kill_at_any_moment_leaves_the_last_save_whole(void)
{
  g_auto(GStrv) environment = test_environment();
  for (int round = 0; round < 12; round++) {
    GPid saver = 0;
    int reports = -1;
    g_assert_true(g_spawn_async_with_pipes(
      NULL, (char **)(const char *[]){"/proc/self/exe", "--saver", NULL}, environment,
      G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &saver, NULL, &reports, NULL, NULL));
    char report = 0;
    int saved = (int)read(reports, &report, 1);
    g_usleep(370UL * round);
    kill(saver, SIGKILL);
    waitpid(saver, NULL, 0);
    while (read(reports, &report, 1) == 1)
      saved++;
    close(reports);

    g_autoptr(Progress) progress = open_as(NULL);
    g_autofree char *code = progress_code(progress, edge(), edge_rule());
    g_assert_cmpint(notices, ==, 0);
    g_assert_cmpint(g_ascii_strtoll(code, NULL, 10), >=, MAX(saved, 1));
    g_assert_true(g_str_has_suffix(code, "end"));
  }
}

static void a_full_disk_is_said_once_and_caught_up_with_later(void)
{
  Progress *progress = open_as(NULL);
  progress_set_code(progress, edge(), edge_rule(), "before");
  progress_flush(progress);

  struct rlimit usual;
  getrlimit(RLIMIT_FSIZE, &usual);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 10, .rlim_max = usual.rlim_max});
  progress_award(progress, edge(), FEAT_GOAL);
  progress_flush(progress);
  progress_award(progress, edge(), FEAT_SEEN);
  progress_flush(progress);
  setrlimit(RLIMIT_FSIZE, &usual);
  g_assert_cmpint(notices, ==, 1);

  g_autoptr(Progress) meanwhile = open_as(NULL);
  assert_code(meanwhile, "before");
  progress_close(progress);
  g_autoptr(Progress) later = open_as(NULL);
  g_assert_true(progress_is_done(later, edge()));
}

/* A file where the folder should be stops even root, which ignores permissions. */
static void a_home_that_cannot_be_written_is_said_once_and_progress_still_exports(void)
{
  g_autofree char *folder = data_path(NULL);
  scratch_write(folder, "");
  Progress *progress = open_as(NULL);
  progress_award(progress, edge(), FEAT_GOAL);
  progress_flush(progress);
  progress_set_code(progress, edge(), edge_rule(), "mine");
  g_autofree char *copy = scratch_path("copy.ini");
  g_assert_true(progress_export(progress, copy, NULL));
  progress_close(progress);
  g_assert_cmpint(notices, ==, 1);
  g_autofree char *text = scratch_read(copy);
  assert_contains(text, "=mine");
}

static void a_damaged_or_newer_file_is_kept_and_work_goes_on_beside_it(void)
{
  g_autofree char *path = data_path("progress.ini");
  g_autofree char *spare = data_path("progress-2.ini");
  for (const char *const *bad = (const char *const[]){"", "[rebote]\nformat=1\nnot a line\n",
                                                      "\xff\xfe", "[rebote]\nformat=2\n", NULL};
       *bad; bad++) {
    g_unlink(spare);
    scratch_write(path, *bad);
    Progress *progress = open_as(NULL);
    progress_award(progress, edge(), FEAT_GOAL);
    progress_close(progress);
    g_assert_cmpint(notices, ==, 1);
    g_autofree char *kept = scratch_read(path);
    g_assert_cmpstr(kept, ==, *bad);
  }

  scratch_write(path, "[rebote]\nformat=1\n[bounce/edge]\nseen=true\n");
  g_autoptr(Progress) mended = open_as(NULL);
  g_assert_true(progress_is_done(mended, edge()));
}

static void an_import_adds_and_takes_nothing_away(void)
{
  g_autofree char *copy = scratch_path("from home.ini");
  g_autoptr(Progress) home = open_as("Ana");
  progress_award(home, edge(), FEAT_GOAL);
  progress_set_code(home, edge(), edge_rule(), "at home");
  progress_predict(home, course_step("bounce/walls"), (Prediction){.choice = 1}, true);
  g_assert_true(progress_export(home, copy, NULL));

  g_autoptr(Progress) school = open_as("Bea");
  progress_award(school, edge(), FEAT_SEEN);
  progress_set_code(school, edge(), edge_rule(), "at school");
  progress_predict(school, course_step("bounce/walls"), (Prediction){.choice = 0}, false);
  g_assert_true(progress_import(school, copy, NULL) && progress_import(school, copy, NULL));
  g_assert_true(progress_is_done(school, edge()));
  g_assert_false(progress_has(school, course_step("bounce/walls"), FEAT_PREDICTED_RIGHT));
  assert_code(school, "at school");
  assert_older_code(school, "at home");
}

static void a_reset_can_be_undone(void)
{
  Progress *progress = open_as(NULL);
  progress_set_code(progress, edge(), edge_rule(), "mine");
  g_autofree char *copy = progress_reset(progress, NULL);
  progress_close(progress);

  g_autoptr(Progress) later = open_as(NULL);
  assert_code(later, NULL);
  g_assert_true(progress_import(later, copy, NULL));
  assert_code(later, "mine");
}

static void names_ignore_case_and_stay_in_their_folder(void)
{
  Progress *progress = open_as(" José ");
  progress_award(progress, edge(), FEAT_GOAL);
  progress_close(progress);
  progress_close(open_as("../.."));

  g_autoptr(Progress) same = open_as("JOSÉ");
  g_autoptr(Progress) nameless = open_as(NULL);
  g_assert_true(progress_has(same, edge(), FEAT_GOAL));
  g_assert_false(progress_has(nameless, edge(), FEAT_GOAL));
  g_auto(GStrv) names = profile_names();
  g_assert_cmpuint(g_strv_length(names), ==, 2);
  g_assert_false(profile_name_is_valid("  ", NULL));
}

int main(int count, char **arguments)
{
  if (g_strcmp0(arguments[1], "--saver") == 0)
    save_until_killed();
  tests_init(&count, &arguments);
  TEST(a_file_of_format_1_opens_whole);
  TEST(any_code_comes_back_as_it_was_typed);
  TEST(two_windows_lose_nothing_of_each_other);
  TEST(a_kill_at_any_moment_leaves_the_last_save_whole);
  TEST(a_full_disk_is_said_once_and_caught_up_with_later);
  TEST(a_home_that_cannot_be_written_is_said_once_and_progress_still_exports);
  TEST(a_damaged_or_newer_file_is_kept_and_work_goes_on_beside_it);
  TEST(an_import_adds_and_takes_nothing_away);
  TEST(a_reset_can_be_undone);
  TEST(names_ignore_case_and_stay_in_their_folder);
  return g_test_run();
}
