#include "store/transfer.h"
#include "support/mishaps.h"
#include "support/play.h"
#include "support/program.h"

#include <glib/gstdio.h>

static int notices;

static void count_notice(G_GNUC_UNUSED const char *text, G_GNUC_UNUSED void *listener)
{
  notices++;
}

static Progress *window_opens(void)
{
  notices = 0;
  return progress_open(NULL, count_notice, NULL);
}

static char *game_path(void)
{
  return g_build_filename(g_get_user_data_dir(), "elsewhere", "game.c", NULL);
}

static void another_editor_saves(const char *text)
{
  g_autofree char *path = game_path();
  scratch_write(path, text);
}

static KeptGame *open_game(Progress *progress)
{
  g_autofree char *path = game_path();
  KeptGame *game = games_open(progress_games(progress), path, NULL);
  g_assert_nonnull(game);
  return game;
}

static void type(KeptGame *game, const char *text)
{
  kept_game_set_text(game, text);
  kept_game_flush(game);
}

static void assert_file(const char *expected)
{
  g_autofree char *path = game_path();
  g_autofree char *text = scratch_read(path);
  g_assert_cmpstr(text, ==, expected);
}

static bool can_go_back_to(KeptGame *game, const char *text)
{
  g_autoptr(GPtrArray) versions = kept_game_versions(game);
  for (guint i = 0; i < versions->len; i++)
    if (g_str_equal(((GameVersion *)versions->pdata[i])->text, text))
      return true;
  return false;
}

static void wait_for_text(KeptGame *game, const char *text)
{
  while (!g_str_equal(kept_game_text(game), text))
    g_main_context_iteration(NULL, TRUE);
}

static char *numbered_text(const char *writer, int number)
{
  return g_strdup_printf("%d%20000s", number, writer);
}

static void save_until_killed(const char *writer)
{
  KeptGame *game = open_game(window_opens());
  for (int number = 1;; number++) {
    g_autofree char *text = numbered_text(writer, number);
    type(game, text);
    report_saved();
  }
}

static void a_kill_at_any_moment_leaves_the_last_save_whole(void)
{
  another_editor_saves("first");
  for (int round = 0; round < 12; round++) {
    int saved = saver_kill(saver_start("--saver"), 370UL * round);
    g_autoptr(Progress) progress = window_opens();
    g_autoptr(KeptGame) game = open_game(progress);
    g_assert_cmpint(g_ascii_strtoll(kept_game_text(game), NULL, 10), >=, saved);
    g_assert_true(g_str_has_suffix(kept_game_text(game), "--saver"));
    g_assert_true(can_go_back_to(game, "first"));
  }
}

static bool has_save_of(KeptGame *game, const char *writer, int saved)
{
  g_autofree char *reported = numbered_text(writer, saved);
  g_autofree char *next = numbered_text(writer, saved + 1);
  return g_str_equal(kept_game_text(game), reported) || g_str_equal(kept_game_text(game), next) ||
         can_go_back_to(game, reported) || can_go_back_to(game, next);
}

static void two_programs_that_write_at_once_each_keep_their_last_text(void)
{
  another_editor_saves("first");
  for (int round = 0; round < 4; round++) {
    g_autofree char *one = g_strdup_printf("--saver-a%d", round);
    g_autofree char *other = g_strdup_printf("--saver-b%d", round);
    Saver savers[] = {saver_start(one), saver_start(other)};
    int saved[] = {saver_kill(savers[0], 40000), saver_kill(savers[1], 20000)};
    g_autoptr(Progress) progress = window_opens();
    g_autoptr(KeptGame) game = open_game(progress);
    g_assert_true(has_save_of(game, one, saved[0]));
    g_assert_true(has_save_of(game, other, saved[1]));
  }
}

static void a_full_disk_is_said_once_and_tried_again_unasked(void)
{
  another_editor_saves("what was there before");
  g_autoptr(Progress) progress = window_opens();
  KeptGame *game = open_game(progress);
  set_disk_full(true);
  type(game, "what was typed on the full disk");
  type(game, "short");
  type(game, "and what was typed last");
  g_object_unref(game);
  set_disk_full(false);
  g_assert_cmpint(notices, ==, 1);
  g_assert_true(progress_is_unsaved(progress));
  assert_file("what was there before");

  g_autofree char *stick = scratch_path("stick.ini");
  g_assert_true(progress_export(progress, stick, NULL));
  g_autofree char *exported = scratch_read(stick);
  assert_contains(exported, "=and what was typed last");
  while (progress_is_unsaved(progress))
    g_main_context_iteration(NULL, TRUE);
  assert_file("and what was typed last");
  g_assert_cmpint(notices, ==, 2);
}

static void a_game_made_on_a_full_disk_is_listed_and_can_be_renamed(void)
{
  g_autoptr(Progress) progress = window_opens();
  Games *games = progress_games(progress);
  set_disk_full(true);
  g_autofree char *path = games_add(games, "New", "more than ten bytes");
  g_autofree char *renamed = games_rename(games, path, "Mine", NULL);
  g_autoptr(GPtrArray) entries = games_list(games);
  set_disk_full(false);
  g_assert_cmpuint(entries->len, ==, 1);
  progress_flush(progress);
  g_autofree char *text = scratch_read(renamed);
  g_assert_cmpstr(text, ==, "more than ten bytes");
}

static void changes_made_elsewhere_are_followed_however_they_are_saved(void)
{
  another_editor_saves("first");
  g_autoptr(Progress) progress = window_opens();
  g_autoptr(KeptGame) game = open_game(progress);
  g_autofree char *path = game_path();
  g_autofree char *backup = g_strconcat(path, "~", NULL);
  type(game, "typed here");

  another_editor_saves("renamed over");
  wait_for_text(game, "renamed over");
  FILE *file = fopen(path, "w");
  fputs("in place", file);
  fclose(file);
  wait_for_text(game, "in place");
  g_rename(path, backup);
  another_editor_saves("moved aside first");
  wait_for_text(game, "moved aside first");
  g_assert_cmpint(notices, ==, 0);
  g_assert_true(can_go_back_to(game, "typed here"));
  assert_file("moved aside first");
}

static void when_both_change_it_neither_text_is_lost(void)
{
  another_editor_saves("first");
  Progress *progress = window_opens();
  KeptGame *game = open_game(progress);
  another_editor_saves("theirs");
  type(game, "ours");
  assert_file("ours");
  g_assert_cmpint(notices, ==, 1);
  g_object_unref(game);
  progress_close(progress);

  another_editor_saves("theirs again, with Rebote closed");
  g_autoptr(Progress) later = window_opens();
  g_autoptr(KeptGame) reopened = open_game(later);
  g_assert_true(can_go_back_to(reopened, "theirs"));
  g_assert_true(can_go_back_to(reopened, "ours"));
}

static void a_file_keeps_its_habits_and_has_nothing_put_beside_it(void)
{
  g_autofree char *path = game_path();
  g_autofree char *link = scratch_path("link.c");
  another_editor_saves("\uFEFFint a;\r\n");
  g_chmod(path, 0600);
  make_link(path, link);
  g_autoptr(Progress) progress = window_opens();
  g_autoptr(KeptGame) game = games_open(progress_games(progress), link, NULL);
  g_assert_cmpstr(kept_game_text(game), ==, "int a;\n");
  type(game, "int a;\npasted;\r\n");
  type(game, "int a;\nint b;\n");
  assert_file("\uFEFFint a;\r\nint b;\r\n");
  g_assert_cmpint(notices, ==, 0);

  GStatBuf facts;
  g_stat(path, &facts);
  g_assert_cmpuint(facts.st_mode & 0777, ==, 0600);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  g_assert_cmpstr(g_dir_read_name(files), ==, "game.c");
  g_assert_null(g_dir_read_name(files));
}

static void a_file_that_has_become_unreadable_is_not_written_over(void)
{
  another_editor_saves("first");
  g_autoptr(Progress) progress = window_opens();
  g_autoptr(KeptGame) game = open_game(progress);
  another_editor_saves("ni\xf1o");
  type(game, "ours");
  assert_file("ni\xf1o");
  g_assert_true(kept_game_is_unsaved(game));
}

static void the_last_working_and_the_last_long_text_outlast_a_slip(void)
{
  another_editor_saves("");
  g_autoptr(Progress) progress = window_opens();
  g_autoptr(KeptGame) game = open_game(progress);
  g_autofree char *working = g_strnfill(900, 'w');
  g_autofree char *broken = g_strconcat(working, "{ half a thought", NULL);
  type(game, working);
  kept_game_judge(game, true);
  type(game, broken);
  kept_game_judge(game, false);

  for (int i = 0; i < 120; i++) {
    g_autofree char *muddle = g_strdup_printf("%d%s", i, i % 3 ? "" : " and some more");
    type(game, muddle);
    kept_game_judge(game, i % 2);
  }
  g_assert_true(can_go_back_to(game, working));
  g_assert_true(can_go_back_to(game, broken));
}

static void a_text_that_is_rubbed_out_letter_by_letter_is_kept(void)
{
  another_editor_saves("");
  g_autoptr(Progress) progress = window_opens();
  g_autoptr(KeptGame) game = open_game(progress);
  g_autofree char *whole = g_strnfill(900, 'w');
  for (int length = 900; length >= 0; length--) {
    g_autofree char *rest = g_strndup(whole, length);
    kept_game_set_text(game, rest);
  }
  g_assert_true(can_go_back_to(game, whole));
}

static void old_versions_thin_out_but_one_stays_for_each_day_and_the_first(void)
{
  g_autofree char *folder = scratch_path("versions");
  for (int day = 0; day < 10; day++) {
    for (int minute = 0; minute < 60; minute += 3) {
      g_autofree char *text = g_strdup_printf("%d:%02d", day, minute);
      GameVersion version = {.date = (20000 + day) * G_TIME_SPAN_DAY + minute * G_TIME_SPAN_MINUTE,
                             .text = text};
      g_assert_true(versions_keep(folder, &version, NULL, NULL));
    }
  }
  g_autoptr(GPtrArray) versions = versions_read(folder);
  g_autoptr(GString) kept = g_string_new(NULL);
  for (guint i = 0; i < versions->len; i++)
    g_string_append_printf(kept, "%s ", ((GameVersion *)versions->pdata[i])->text);
  g_assert_true(g_str_has_prefix(kept->str, "9:57 9:54 9:51 9:48 9:45 "));
  assert_contains(kept->str, " 8:57 7:57 6:57 5:57 4:57 3:57 2:57 1:57 0:57 0:00 ");
  g_assert_cmpuint(versions->len, <=, 25);
}

int main(int count, char **arguments)
{
  if (arguments[1] && g_str_has_prefix(arguments[1], "--saver"))
    save_until_killed(arguments[1]);
  tests_init(&count, &arguments);
  TEST(a_kill_at_any_moment_leaves_the_last_save_whole);
  TEST(two_programs_that_write_at_once_each_keep_their_last_text);
  TEST_ON_UNIX(a_full_disk_is_said_once_and_tried_again_unasked);
  TEST_ON_UNIX(a_game_made_on_a_full_disk_is_listed_and_can_be_renamed);
  TEST(changes_made_elsewhere_are_followed_however_they_are_saved);
  TEST(when_both_change_it_neither_text_is_lost);
  TEST_ON_UNIX(a_file_keeps_its_habits_and_has_nothing_put_beside_it);
  TEST(a_file_that_has_become_unreadable_is_not_written_over);
  TEST(the_last_working_and_the_last_long_text_outlast_a_slip);
  TEST(a_text_that_is_rubbed_out_letter_by_letter_is_kept);
  TEST(old_versions_thin_out_but_one_stays_for_each_day_and_the_first);
  return g_test_run();
}
