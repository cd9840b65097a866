/* Sliders and the numbers in the text, and the files that keep a run. */
#include "play/present.h"
#include "play/steering.h"
#include "web/page.h"
#include "workshop/keeping.h"
#include "workshop/shop.h"

/* At tick 100: 50 ticks at speed 2, and 50 at speed 5. */
static Workshop *slid_halfway(void)
{
  Workshop *workshop = shop_with(walker);
  play_seek(workshop->play, 50);
  slide(workshop, 0, 5);
  play_seek(workshop->play, 100);
  shop_wait(workshop);
  return workshop;
}

static void a_slide_is_written_and_the_past_stays_as_it_was(void)
{
  g_autoptr(Workshop) workshop = slid_halfway();
  assert_contains(workshop_text(workshop), "const double speed = 5; // 0 to 10\n");
  g_assert_cmpfloat(number(workshop, "x"), ==, 350);
  retype(workshop, "jumps++", "jumps--");
  g_assert_cmpfloat(number(workshop, "x"), ==, 350);
  play_seek(workshop->play, 10);
  g_assert_cmpfloat(number(workshop, "x"), ==, 20);
}

static void a_restart_uses_the_text(void)
{
  g_autoptr(Workshop) workshop = slid_halfway();
  play_seek(workshop->play, 10);
  play_restart(workshop->play);
  play_seek(workshop->play, 100);
  g_assert_cmpfloat(number(workshop, "x"), ==, 500);
}

static void a_typed_number_wins_over_older_slides(void)
{
  g_autoptr(Workshop) workshop = slid_halfway();
  retype(workshop, "= 5", "= 3");
  g_assert_cmpfloat(number(workshop, "x"), ==, 300);
  retype(workshop, "const double speed", "double speed");
  retype(workshop, "= 3", "= 4");
  g_assert_cmpfloat(number(workshop, "x"), ==, 400);
}

static void playing_on_from_before_a_slide_keeps_the_number_in_the_text(void)
{
  g_autoptr(Workshop) workshop = slid_halfway();
  play_seek(workshop->play, 20);
  play_press(workshop->play, KEY_SPACE);
  play_seek(workshop->play, 30);
  g_assert_cmpfloat(number(workshop, "x"), ==, 20 * 2 + 10 * 5);
}

static void a_slide_in_the_past_keeps_the_later_input(void)
{
  g_autoptr(Workshop) workshop = shop_with(walker);
  play_seek(workshop->play, 80);
  play_press(workshop->play, KEY_SPACE);
  play_seek(workshop->play, 100);
  play_seek(workshop->play, 10);
  slide(workshop, 0, 1);
  shop_wait(workshop);
  Samples ahead = track_ahead(play_first_shown(workshop->play));
  g_assert_cmpfloat(samples_at(&ahead, 100, FIRST_PLOT_COLUMN), ==, 110);
  play_seek(workshop->play, 100);
  g_assert_cmpfloat(number(workshop, "jumps"), ==, 1);
}

static void a_slide_waits_for_a_mistake_to_be_mended(void)
{
  g_autoptr(Workshop) workshop = shop_with(walker);
  retype(workshop, "const", "oops const");
  slide(workshop, 0, 7);
  shop_wait(workshop);
  assert_contains(workshop_text(workshop), "speed = 2;");
  retype(workshop, "oops ", "// Fast.\n");
  assert_contains(workshop_text(workshop), "// Fast.\nconst double speed = 7;");
}

static void each_kind_of_constant_is_written_as_c_and_keeps_its_range(void)
{
  g_autoptr(Workshop) workshop = shop_with("const bool on = true;\n"
                                           "const float a = 0.4f, b = -(1 + 2); /* ¿é? */\n"
                                           "const int lives = 3;\n");
  Range range = g_array_index(workshop->play->piece.sliders, Slider, 3).range;
  slide(workshop, 0, 0);
  slide(workshop, 1, 0.45);
  slide(workshop, 2, -0.0);
  slide(workshop, 3, 10);
  shop_wait(workshop);
  g_assert_cmpstr(workshop_text(workshop), ==,
                  "const bool on = false;\n"
                  "const float a = 0.45, b = 0; /* ¿é? */\n"
                  "const int lives = 10;\n");
  retype(workshop, "¿é?", "");
  g_assert_cmpfloat(g_array_index(workshop->play->piece.sliders, Slider, 3).range.high, ==,
                    range.high);
}

static void writing_a_number_does_not_compute_a_long_run_again(void)
{
  g_autoptr(Workshop) workshop = shop_with(walker);
  play_seek(workshop->play, 30000);
  workshop->play->pace.slice = 1;
  slide(workshop, 0, 4);
  workshop_catch_up(workshop);
  g_assert_cmpint(run_nearest_known(play_first_shown(workshop->play)->run, 30000), >, 29000);
}

static void both_runs_each_text_with_its_own_number(void)
{
  g_autoptr(Workshop) workshop = slid_halfway();
  workshop_compare(workshop, true);
  g_assert_cmpfloat(number_in(workshop->play->tracks[VERSION_BUGGY], "x"), ==, 200);
  g_assert_cmpfloat(number(workshop, "x"), ==, 500);
}

static void slides_and_plots_outlast_any_number_of_names(void)
{
  g_autoptr(Workshop) workshop = slid_halfway();
  workshop_plot(workshop, "jumps", true);
  retype(workshop, "const", "const int n0 = 1;\nconst");
  for (int i = 0; i < 2 * MAX_QUANTITIES; i++) {
    g_autofree char *old = g_strdup_printf("n%d =", i);
    g_autofree char *new = g_strdup_printf("n%d =", i + 1);
    retype(workshop, old, new);
    g_assert_cmpuint(workshop->play->piece.sliders->len, ==, 2);
    g_assert_cmpint(workshop_plot_of(workshop, "jumps"), ==, 1);
    g_assert_cmpfloat(number(workshop, "x"), ==, 350);
  }
}

static void keep_notice(char **kept, const char *notice)
{
  *kept = g_strdup(notice);
}

/* Returns what its check has to say, or NULL. */
static char *open_replay(Workshop *workshop, Replay *replay)
{
  char *notice = NULL;
  gulong handler = play_connect(workshop->play, PLAY_NOTICE, G_CALLBACK(keep_notice), &notice);
  workshop_show_replay(workshop, replay);
  play_check_replay(workshop->play, replay, "run.rebote");
  play_wait(workshop->play);
  g_signal_handler_disconnect(workshop->play, handler);
  return notice;
}

static void a_replay_holds_its_game_and_plays_the_same(void)
{
  g_autoptr(Workshop) workshop = slid_halfway();
  g_autofree char *path = scratch_path("run.rebote");
  retype(workshop, "const", "// 100% ¡mío! #1\nconst int first = 1;\nconst");
  play_press(workshop->play, KEY_SPACE);
  play_seek(workshop->play, 400);
  save_replay(workshop, path);

  g_auto(Replay) replay = {0};
  g_assert_true(replay_is_of_game(path));
  g_assert_true(replay_read_of_game(&replay, path, NULL));
  g_assert_cmpstr(replay.title, ==, "game");
  g_assert_cmpstr(replay.game->machine.rules[GAME_FILE]->code->source, ==, workshop_text(workshop));
  play_restart(workshop->play);
  g_autofree char *notice = open_replay(workshop, &replay);
  g_assert_null(notice);
  play_seek(workshop->play, workshop->play->clock.end);
  g_assert_cmpfloat(number(workshop, "x"), ==, 1850);
  g_assert_cmpfloat(number(workshop, "jumps"), ==, 1);

  g_auto(Outcome) traced = rebote("trace --replay run.rebote --only x,jumps");
  g_assert_true(g_str_has_suffix(traced.out, "\n400,1850,1\n"));
}

static void a_replay_that_was_altered_says_so(void)
{
  g_autoptr(Workshop) workshop = slid_halfway();
  g_autofree char *path = scratch_path("run.rebote");
  save_replay(workshop, path);
  g_autofree char *saved = scratch_read("run.rebote");
  g_autoptr(GString) text = g_string_new(saved);
  g_string_replace(text, "51 set speed 5", "51 set speed 6", 1);
  scratch_write("run.rebote", text->str);
  g_auto(Replay) replay = {0};
  g_assert_true(replay_read_of_game(&replay, path, NULL));
  g_autofree char *notice = open_replay(workshop, &replay);
  assert_contains(notice, "run.rebote: the replay no longer matches");
}

static void a_run_that_ends_in_a_fault_can_be_kept(void)
{
  g_autoptr(Workshop) workshop = shop_with("int seen[2], i;\nvoid tick(void) { seen[i++] = 7; }\n");
  g_autofree char *table = scratch_path("run.csv");
  g_autofree char *path = scratch_path("run.rebote");
  play_seek(workshop->play, 9);
  int left_out = -1;
  Replay replay = workshop_record_every_number(workshop, &left_out);
  g_assert_cmpint(left_out, ==, 0);
  play_save_table(workshop->play, &replay, table, (WhenSaved){0});
  play_wait(workshop->play);
  g_autofree char *csv = scratch_read("run.csv");
  g_assert_cmpstr(csv, ==, "tick,i,seen[0],seen[1]\n0,0,0,0\n1,1,7,0\n2,2,7,7\n");
  save_replay(workshop, path);
  g_auto(Outcome) traced = rebote("trace --replay run.rebote");
  g_assert_cmpint(traced.status, ==, 1);
  assert_contains(traced.err, "game:2: At tick 3");
}

static void a_shared_page_has_the_slid_number(void)
{
  g_autoptr(Workshop) workshop = shop_with(walker);
  g_autofree char *path = scratch_path("mine.html");
  slide(workshop, 0, 9);
  g_assert_true(workshop_save_page(workshop, path, NULL));
  g_autofree char *page = scratch_read("mine.html");
  g_autoptr(GArray) games = page_games(page, NULL);
  g_assert_cmpstr(g_array_index(games, PageGame, 0).title, ==, "mine");
  assert_contains(g_array_index(games, PageGame, 0).source, "speed = 9;");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_slide_is_written_and_the_past_stays_as_it_was);
  TEST(a_restart_uses_the_text);
  TEST(a_typed_number_wins_over_older_slides);
  TEST(playing_on_from_before_a_slide_keeps_the_number_in_the_text);
  TEST(a_slide_in_the_past_keeps_the_later_input);
  TEST(a_slide_waits_for_a_mistake_to_be_mended);
  TEST(each_kind_of_constant_is_written_as_c_and_keeps_its_range);
  TEST(writing_a_number_does_not_compute_a_long_run_again);
  TEST(both_runs_each_text_with_its_own_number);
  TEST(slides_and_plots_outlast_any_number_of_names);
  TEST(a_replay_holds_its_game_and_plays_the_same);
  TEST(a_replay_that_was_altered_says_so);
  TEST(a_run_that_ends_in_a_fault_can_be_kept);
  TEST(a_shared_page_has_the_slid_number);
  return g_test_run();
}
