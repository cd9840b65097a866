#include "store/games/names.h"
#include "store/transfer.h"
#include "support/play.h"
#include "support/program.h"

#include <glib/gstdio.h>

static Progress *open_as(const char *name)
{
  return progress_open(name, NULL, NULL);
}

static int by_text(const void *a, const void *b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* "name=text|name=text", in order of name. */
static void assert_games(Games *games, const char *expected)
{
  g_autoptr(GPtrArray) entries = games_list(games);
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  for (guint i = 0; i < entries->len; i++) {
    const GameEntry *entry = entries->pdata[i];
    g_autofree char *text = games_read(games, entry->path, NULL);
    g_ptr_array_add(lines, g_strjoin("=", entry->name, text, NULL));
  }
  g_ptr_array_sort(lines, by_text);
  g_autofree char *found = g_strjoinv("|", (char **)lines->pdata);
  g_assert_cmpstr(found, ==, expected);
}

static void add(Progress *progress, const char *name, const char *text)
{
  g_free(games_add(progress_games(progress), name, text));
}

static char *path_of(Progress *progress, const char *name)
{
  g_autoptr(GPtrArray) entries = games_list(progress_games(progress));
  for (guint i = 0; i < entries->len; i++)
    if (g_str_equal(((GameEntry *)entries->pdata[i])->name, name))
      return g_strdup(((GameEntry *)entries->pdata[i])->path);
  g_error("no game is called %s", name);
}

static void type_in(Progress *progress, const char *name, const char *text)
{
  g_autofree char *path = path_of(progress, name);
  g_autoptr(KeptGame) game = games_open(progress_games(progress), path, NULL);
  kept_game_set_text(game, text);
}

static void carry(Progress *from, Progress *to)
{
  g_autofree char *path = scratch_path("stick.ini");
  g_assert_true(progress_export(from, path, NULL));
  g_autoptr(GKeyFile) exported = entries_read(path, NULL);
  g_array_unref(progress_import(to, exported));
}

static void any_name_comes_back_from_a_file_that_windows_would_take(void)
{
  static const char *const names[] = {
    "¿Qué pasó?", "a/b",  "../../up", "..",    ".hidden", "C:\\x",  "CON",      "nul.txt", "Com1",
    "lpt² .x",    "end.", "100%",     "a%2Fb", "x.c",     "<*|\">", "versions", "🐣",
  };
  g_autoptr(Progress) progress = open_as(NULL);
  Games *games = progress_games(progress);
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = games_add(games, names[i], names[i]);
    g_autofree char *found = path_of(progress, names[i]);
    g_autofree char *file = g_path_get_basename(path);
    g_autofree char *text = scratch_read(path);
    g_assert_cmpstr(found, ==, path);
    g_assert_cmpstr(text, ==, names[i]);
    g_assert_true(games_include(games, path));
    g_assert_null(strpbrk(file, "<>:\"\\|?*"));
    g_assert_false(g_regex_match_simple("^(\\.|CON\\.|nul\\.|Com1\\.|lpt)", file, 0, 0));
  }
}

static void a_name_that_is_taken_in_any_case_gets_a_number(void)
{
  g_autoptr(Progress) progress = open_as(NULL);
  add(progress, "Niño", "1");
  add(progress, " NIÑO\n", "2");
  add(progress, "nin\u0303o", "3");
  add(progress, "", "4");
  assert_games(progress_games(progress), "My game=4|NIÑO 2=2|Niño=1|niño 3=3");

  g_autofree char *endless = g_strnfill(300, 'x');
  g_autofree char *cut = game_name_numbered(endless, 12);
  g_assert_true(game_name_is_valid(cut, NULL));
  g_assert_true(g_str_has_suffix(cut, "x 12"));
}

static void renaming_takes_the_versions_and_the_open_game_along(void)
{
  g_autoptr(Progress) progress = open_as(NULL);
  Games *games = progress_games(progress);
  add(progress, "Other", "other");
  g_autofree char *path = games_add(games, "ping", "first");
  g_autoptr(KeptGame) game = games_open(games, path, NULL);
  kept_game_set_text(game, "second");
  g_assert_null(games_rename(games, path, "OTHER", NULL));
  g_assert_null(games_rename(games, path, "  ", NULL));
  g_autofree char *renamed = games_rename(games, path, "Pong", NULL);
  kept_game_set_text(game, "third");

  g_assert_cmpstr(kept_game_name(game), ==, "Pong");
  g_autoptr(GPtrArray) versions = kept_game_versions(game);
  g_assert_cmpstr(((GameVersion *)versions->pdata[versions->len - 1])->text, ==, "first");
  g_free(games_copy(games, renamed, NULL));
  g_autoptr(Progress) later = open_as(NULL);
  assert_games(progress_games(later), "Other=other|Pong 2=third|Pong=third");
}

static void renaming_may_change_only_the_case(void)
{
  g_autoptr(Progress) progress = open_as(NULL);
  g_autofree char *path = games_add(progress_games(progress), "pong", "first");
  g_free(games_rename(progress_games(progress), path, "Pong", NULL));
  g_autoptr(Progress) later = open_as(NULL);
  assert_games(progress_games(later), "Pong=first");
}

static void a_removed_game_comes_back_beside_a_new_one_of_its_name(void)
{
  g_autoptr(Progress) progress = open_as(NULL);
  Games *games = progress_games(progress);
  g_autofree char *path = games_add(games, "Pong", "first");
  type_in(progress, "Pong", "old");
  g_autofree char *removed = games_remove(games, path, NULL);
  assert_games(games, "");
  add(progress, "Pong", "new");

  g_autoptr(GPtrArray) bin = games_list_removed(games);
  g_assert_cmpuint(bin->len, ==, 1);
  g_autofree char *restored = games_restore(games, ((GameEntry *)bin->pdata[0])->path, NULL);
  assert_games(games, "Pong 2=old|Pong=new");
  g_autoptr(KeptGame) game = games_open(games, restored, NULL);
  g_autoptr(GPtrArray) versions = kept_game_versions(game);
  g_assert_cmpuint(versions->len, ==, 1);
  g_assert_null(games_restore(games, removed, NULL));
}

static void an_import_writes_over_nothing_and_a_second_adds_nothing(void)
{
  g_autoptr(Progress) school = open_as("school");
  g_autoptr(Progress) home = open_as("home");
  add(school, "Pong", " int a;\n\t\"\\n\" ñ\n");
  add(school, "Twin", "same");
  add(school, "Twin", "same");
  add(home, "pong", "other");
  for (int round = 0; round < 2; round++) {
    carry(school, home);
    assert_games(progress_games(home),
                 "Pong 2= int a;\n\t\"\\n\" ñ\n|Twin 2=same|Twin=same|pong=other");
  }

  type_in(home, "Pong 2", "better");
  g_autofree char *path = path_of(home, "Pong 2");
  g_free(games_rename(progress_games(home), path, "Tennis", NULL));
  carry(school, home);
  assert_games(progress_games(home), "Tennis=better|Twin 2=same|Twin=same|pong=other");
  g_autofree char *folder = profile_folder("home");
  g_autoptr(GKeyFile) saved = ledger_peek(folder);
  g_assert_false(g_key_file_has_group(saved, "game:1"));
}

static void undoing_an_import_takes_back_only_untouched_games(void)
{
  g_autoptr(Progress) theirs = open_as("theirs");
  g_autoptr(Progress) mine = open_as("mine");
  add(theirs, "A", "a");
  add(theirs, "B", "b");
  add(mine, "C", "c");
  carry(theirs, mine);
  type_in(mine, "B", "mine now");
  progress_undo_import(mine);
  assert_games(progress_games(mine), "B=mine now|C=c");
}

static void a_game_that_cannot_be_read_is_named_and_the_rest_are_exported(void)
{
  g_autoptr(Progress) progress = open_as(NULL);
  add(progress, "Good", "int good;");
  g_autofree char *bad = games_add(progress_games(progress), "Bad", "");
  scratch_write(bad, "// ni\xf1o");
  g_autofree char *path = scratch_path("stick.ini");
  g_autoptr(GError) error = NULL;
  g_assert_false(progress_export(progress, path, &error));
  assert_contains(error->message, "Bad.c:1");
  g_autofree char *exported = scratch_read(path);
  assert_contains(exported, "int good;");
}

static void games_outlast_a_reset(void)
{
  g_autoptr(Progress) progress = open_as("Ana");
  add(progress, "Pong", "mine");
  g_free(progress_reset(progress, NULL));
  assert_games(progress_games(progress), "Pong=mine");
}

static void the_games_of_a_pupils_other_folder_are_taken_in(void)
{
  g_autofree char *twin =
    g_build_filename(g_get_user_data_dir(), "rebote/profiles/ana  paz/games/Pong.c", NULL);
  g_autofree char *own =
    g_build_filename(g_get_user_data_dir(), "rebote/profiles/ana paz/games/Pong.c", NULL);
  scratch_write(twin, "twin");
  scratch_write(own, "own");
  progress_close(open_as("Ana Paz"));
  g_autoptr(Progress) progress = open_as("Ana Paz");
  assert_games(progress_games(progress), "Pong 2=twin|Pong=own");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(any_name_comes_back_from_a_file_that_windows_would_take);
  TEST(a_name_that_is_taken_in_any_case_gets_a_number);
  TEST(renaming_takes_the_versions_and_the_open_game_along);
  /* Wine ignores such a move. */
  TEST_ON_UNIX(renaming_may_change_only_the_case);
  TEST(a_removed_game_comes_back_beside_a_new_one_of_its_name);
  TEST(an_import_writes_over_nothing_and_a_second_adds_nothing);
  TEST(undoing_an_import_takes_back_only_untouched_games);
  TEST(a_game_that_cannot_be_read_is_named_and_the_rest_are_exported);
  TEST(games_outlast_a_reset);
  TEST(the_games_of_a_pupils_other_folder_are_taken_in);
  return g_test_run();
}
