#include "store/ledger.h"
#include "store/save-file.h"
#include "store/transfer.h"
#include "support/mishaps.h"
#include "support/play.h"
#include "support/program.h"

#include <glib/gstdio.h>
#include <utime.h>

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

static void import(Progress *progress, const char *name)
{
  g_autofree char *path = scratch_path(name);
  g_autoptr(GKeyFile) exported = entries_read(path, NULL);
  g_assert_nonnull(exported);
  g_array_unref(progress_import(progress, exported));
}

/* A file as Rebote 0.1 wrote it, with no dates in it, saved so many seconds ago. */
static void write_undated(const char *name, const char *owner, const char *code, int age)
{
  g_autofree char *path = scratch_path(name);
  g_autofree char *text = g_strdup_printf(
    "[rebote]\nformat=1\nname=%s\n[bounce/edge]\ncode:court/walls/edge.c=%s\n", owner, code);
  scratch_write(path, text);
  time_t saved = time(NULL) - age;
  g_assert_cmpint(g_utime(path, &(struct utimbuf){.actime = saved, .modtime = saved}), ==, 0);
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
    report_saved();
  }
}

static void a_kill_at_any_moment_leaves_the_last_save_whole(void)
{
  for (int round = 0; round < 12; round++) {
    int saved = saver_kill(saver_start("--saver"), 370UL * round);
    g_autoptr(Progress) progress = open_as(NULL);
    g_autofree char *code = progress_code(progress, edge(), edge_rule());
    g_assert_cmpint(notices, ==, 0);
    g_assert_cmpint(g_ascii_strtoll(code, NULL, 10), >=, saved);
    g_assert_true(g_str_has_suffix(code, "end"));
  }
}

enum {
  STEPS_FOR_EACH = 40,
};

/* A group of its own for each save, so that one which overwrote another's would leave a gap. */
static void save_many_groups(const char *name)
{
  g_autofree char *folder = profile_folder(NULL);
  Ledger *ledger = ledger_open(folder, NULL, NULL);
  for (int number = 0; number < STEPS_FOR_EACH; number++) {
    g_autofree char *group = g_strdup_printf("%s/%d", name, number);
    ledger_set(ledger, group, "seen", "true");
    ledger_flush(ledger);
    g_assert_false(ledger_is_failing(ledger));
  }
  ledger_close(ledger);
}

static void programs_that_save_and_read_at_once_lose_nothing(void)
{
  g_autofree char *folder = profile_folder(NULL);
  save_many_groups("first");
  Saver savers[] = {saver_start("--many-a"), saver_start("--many-b")};
  gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND;
  for (gsize groups = 0; groups < 1 + 3 * STEPS_FOR_EACH; g_usleep(1000)) {
    g_autoptr(GKeyFile) entries = ledger_peek(folder);
    g_assert_nonnull(entries);
    g_strfreev(g_key_file_get_groups(entries, &groups));
    g_assert_cmpint(g_get_monotonic_time(), <, deadline);
  }
  saver_kill(savers[0], 0);
  saver_kill(savers[1], 0);
}

static void a_full_disk_is_said_once_and_caught_up_with_later(void)
{
  Progress *progress = open_as(NULL);
  progress_set_code(progress, edge(), edge_rule(), "before");
  progress_flush(progress);

  set_disk_full(true);
  progress_award(progress, edge(), FEAT_GOAL);
  progress_flush(progress);
  progress_award(progress, edge(), FEAT_SEEN);
  progress_flush(progress);
  set_disk_full(false);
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

static void a_file_that_goes_missing_is_written_again_whole(void)
{
  g_autofree char *path = data_path("progress.ini");
  Progress *progress = open_as(NULL);
  progress_award(progress, edge(), FEAT_SEEN);
  progress_flush(progress);
  g_assert_cmpint(g_unlink(path), ==, 0);
  progress_award(progress, edge(), FEAT_GOAL);
  progress_close(progress);
  g_assert_cmpint(notices, ==, 0);

  g_autoptr(Progress) again = open_as(NULL);
  g_assert_true(progress_has(again, edge(), FEAT_SEEN));
  g_assert_true(progress_has(again, edge(), FEAT_GOAL));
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
  import(school, copy);
  import(school, copy);
  g_assert_true(progress_is_done(school, edge()));
  g_assert_false(progress_has(school, course_step("bounce/walls"), FEAT_PREDICTED_RIGHT));
  assert_code(school, "at school");
  assert_older_code(school, "at home");
}

static void the_newer_code_is_current_whichever_way_it_is_imported(void)
{
  g_autofree char *copy = scratch_path("from home.ini");
  g_autoptr(Progress) school = open_as("School");
  g_autoptr(Progress) home = open_as("Home");
  progress_set_code(school, edge(), edge_rule(), "monday");
  g_usleep(10);
  progress_set_code(home, edge(), edge_rule(), "tuesday");
  g_assert_true(progress_export(home, copy, NULL));
  import(school, copy);
  assert_code(school, "tuesday");
  assert_older_code(school, "monday");
}

static void undated_code_is_as_old_as_its_file_was(void)
{
  g_autofree char *path = data_path("profiles/ana/progress.ini");
  write_undated(path, "Ana", "tuesday", 2000);
  write_undated("monday.ini", "Ana", "monday", 3000);
  write_undated("wednesday.ini", "Ana", "wednesday", 1000);
  Progress *first = open_as("Ana");
  progress_award(first, edge(), FEAT_SEEN);
  progress_close(first);

  g_autoptr(Progress) progress = open_as("Ana");
  import(progress, "monday.ini");
  assert_code(progress, "tuesday");
  import(progress, "wednesday.ini");
  assert_code(progress, "wednesday");
  assert_older_code(progress, "monday|tuesday");
}

static void a_date_lapses_when_an_older_rebote_changes_the_code(void)
{
  g_autoptr(Progress) progress = open_as(NULL);
  write_undated("old.ini", "Ana", "monday", 3000);
  import(progress, "old.ini");
  g_autofree char *copy = scratch_path("copy.ini");
  g_assert_true(progress_export(progress, copy, NULL));
  g_autofree char *saved = scratch_read(copy);
  g_autoptr(GString) text = g_string_new(saved);
  g_string_replace(text, "monday", "today", 0);
  scratch_write(copy, text->str);
  import(progress, copy);
  assert_code(progress, "today");
}

static void undoing_an_import_keeps_what_was_done_before_and_since(void)
{
  Progress *progress = open_as(NULL);
  progress_set_code(progress, edge(), edge_rule(), "before");
  write_undated("other.ini", "Bea", "hers\nfix-passed=true\ngoal-met=true", -100);
  import(progress, "other.ini");
  progress_undo_import(progress);
  assert_code(progress, "before");
  assert_older_code(progress, "");

  import(progress, "other.ini");
  assert_code(progress, "hers");
  progress_set_code(progress, edge(), edge_rule(), "since");
  progress_award(progress, edge(), FEAT_SEEN);
  progress_undo_import(progress);
  g_assert_false(progress_can_undo_import(progress));
  progress_close(progress);

  g_autoptr(Progress) later = open_as(NULL);
  assert_code(later, "since");
  assert_older_code(later, "before");
  g_assert_true(progress_has(later, edge(), FEAT_SEEN));
  g_assert_false(progress_has(later, edge(), FEAT_FIX) || progress_has(later, edge(), FEAT_GOAL));
}

static void the_code_that_passed_outlasts_what_is_typed_next(void)
{
  Progress *progress = open_as(NULL);
  progress_pass_fix(progress, edge(), "right");
  progress_set_code(progress, edge(), edge_rule(), "oops");
  progress_close(progress);
  g_autoptr(Progress) later = open_as(NULL);
  g_autofree char *passed = progress_passed_code(later, edge());
  g_autofree char *used = progress_code_anywhere(later, edge(), edge_rule());
  g_assert_cmpstr(passed, ==, "right");
  g_assert_cmpstr(used, ==, "right");
  assert_code(later, "oops");
}

static void a_name_is_one_pupil_however_it_is_typed(void)
{
  const char *const spellings[] = {
    "ana  maría o'neil-paz", "Ana María O’Neil-Paz\u00A0", "\uFEFFAna\tMaría O´Neil–Paz",
    "Ana\u00A0Mari\u0301a O`Neil\u2011Paz\u200B", "\u3000ANA \u200B MARÍA OʼNEIL-PAZ"};
  for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
    g_assert_true(profile_names_match(spellings[i], "Ana María O'Neil-Paz"));
  g_assert_false(profile_names_match("Peña", "Pena"));
  g_assert_false(profile_names_match("Ana", NULL));
  g_assert_false(profile_name_is_valid("\u00A0\u200B", NULL));
}

static void folders_that_are_now_one_pupils_are_merged_once(void)
{
  g_autofree char *plain = data_path("profiles/ana o%27neil/progress.ini");
  g_autofree char *spaced = data_path("profiles/ana  o%27neil/progress.ini");
  g_autofree char *curly = data_path("profiles/ana o’neil/progress.ini");
  write_undated(plain, "Ana O'Neil", "oldest\nseen=true", 3000);
  write_undated(spaced, "Ana  O'Neil", "newest\ngoal-met=true", 1000);
  write_undated(curly, "Ana O’Neil", "between", 2000);
  g_auto(GStrv) names = profile_names();
  g_assert_cmpuint(g_strv_length(names), ==, 1);

  Progress *progress = open_as(names[0]);
  g_assert_true(progress_is_done(progress, edge()));
  assert_code(progress, "newest");
  g_auto(GStrv) older = progress_older_code(progress, edge(), edge_rule());
  g_assert_cmpuint(g_strv_length(older), ==, 2);
  g_free(progress_reset(progress, NULL));
  progress_close(progress);
  g_autoptr(Progress) later = open_as("Ana O’Neil");
  assert_code(later, NULL);
}

static void note_that_it_ran(void *ran)
{
  *(bool *)ran = true;
}

static void waiting_for_a_save_runs_nothing_else(void)
{
  bool ran = false;
  guint idle = g_idle_add_once(note_that_it_ran, &ran);
  Progress *progress = open_as(NULL);
  progress_award(progress, edge(), FEAT_SEEN);
  progress_close(progress);
  g_assert_false(ran);
  g_source_remove(idle);
}

static void a_reset_can_be_undone(void)
{
  Progress *progress = open_as(NULL);
  progress_set_code(progress, edge(), edge_rule(), "mine");
  g_autofree char *copy = progress_reset(progress, NULL);
  progress_close(progress);

  g_autoptr(Progress) later = open_as(NULL);
  assert_code(later, NULL);
  import(later, copy);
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

static void a_pupil_may_have_the_name_of_a_device_of_windows(void)
{
  Progress *progress = open_as("Con");
  progress_award(progress, edge(), FEAT_GOAL);
  progress_close(progress);

  g_autoptr(Progress) same = open_as("CON");
  g_autofree char *folder = profile_folder("Con");
  g_assert_true(progress_has(same, edge(), FEAT_GOAL));
  g_assert_false(g_str_has_suffix(folder, "con"));
}

static void a_name_with_no_ending_gets_one_and_replaces_no_file_unasked(void)
{
  static const char *const typed_and_saved[][2] = {
    {"pong", "pong.html"},      {"pong v1.2", "pong v1.2.html"}, {"Pong.HTML", "Pong.HTML"},
    {"mine.html", "mine.html"}, {"mine", "mine 3.html"},
  };
  scratch_write("mine.html", "someone's homework");
  scratch_write("mine 2.html", "someone else's");
  for (size_t i = 0; i < G_N_ELEMENTS(typed_and_saved); i++) {
    g_autofree char *typed = scratch_path(typed_and_saved[i][0]);
    g_autofree char *expected = scratch_path(typed_and_saved[i][1]);
    g_autofree char *saved = path_with_ending(typed, ".html");
    g_assert_cmpstr(saved, ==, expected);
  }
}

int main(int count, char **arguments)
{
  if (g_strcmp0(arguments[1], "--saver") == 0)
    save_until_killed();
  if (arguments[1] && g_str_has_prefix(arguments[1], "--many")) {
    save_many_groups(arguments[1]);
    report_saved();
    return 0;
  }
  tests_init(&count, &arguments);
  TEST(a_file_of_format_1_opens_whole);
  TEST(any_code_comes_back_as_it_was_typed);
  TEST(two_windows_lose_nothing_of_each_other);
  TEST(a_kill_at_any_moment_leaves_the_last_save_whole);
  TEST(programs_that_save_and_read_at_once_lose_nothing);
  TEST_ON_UNIX(a_full_disk_is_said_once_and_caught_up_with_later);
  TEST(a_home_that_cannot_be_written_is_said_once_and_progress_still_exports);
  TEST(a_file_that_goes_missing_is_written_again_whole);
  TEST(a_damaged_or_newer_file_is_kept_and_work_goes_on_beside_it);
  TEST(an_import_adds_and_takes_nothing_away);
  TEST(the_newer_code_is_current_whichever_way_it_is_imported);
  TEST(undated_code_is_as_old_as_its_file_was);
  TEST(a_date_lapses_when_an_older_rebote_changes_the_code);
  TEST(undoing_an_import_keeps_what_was_done_before_and_since);
  TEST(the_code_that_passed_outlasts_what_is_typed_next);
  TEST(a_name_is_one_pupil_however_it_is_typed);
  TEST(folders_that_are_now_one_pupils_are_merged_once);
  TEST(waiting_for_a_save_runs_nothing_else);
  TEST(a_reset_can_be_undone);
  TEST(a_name_with_no_ending_gets_one_and_replaces_no_file_unasked);
  TEST(names_ignore_case_and_stay_in_their_folder);
  TEST(a_pupil_may_have_the_name_of_a_device_of_windows);
  return g_test_run();
}
