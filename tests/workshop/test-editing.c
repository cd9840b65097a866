/* What typing does to the game that is running. */
#include "play/asking.h"
#include "play/following.h"
#include "play/present.h"
#include "play/steering.h"
#include "play/words/tick-words.h"
#include "workshop/shop.h"

static void tap_space_at(Workshop *workshop, int tick)
{
  play_seek(workshop->play, tick);
  play_press(workshop->play, KEY_SPACE);
  play_seek(workshop->play, tick + 1);
  play_release(workshop->play, KEY_SPACE);
}

static Remark mistake_of(const Workshop *workshop)
{
  Remarks remarks;
  g_assert_true(workshop_remarks(workshop, &remarks));
  return remarks.mistake;
}

static void a_change_is_run_with_the_same_input_and_saved(void)
{
  g_autoptr(Workshop) workshop = shop_with(walker);
  tap_space_at(workshop, 10);
  play_seek(workshop->play, 50);
  retype(workshop, "jumps++", "jumps += 7");
  g_assert_cmpint(workshop->play->clock.tick, ==, 50);
  g_assert_cmpfloat(number(workshop, "jumps"), ==, 7);
  kept_game_flush(workshop->game);
  g_autofree char *saved = scratch_read("game.c");
  assert_contains(saved, "jumps += 7");
}

static void the_last_good_game_stays_while_the_text_has_a_mistake(void)
{
  g_autoptr(Workshop) workshop = shop_with(walker);
  play_resume(workshop->play);
  retype(workshop, "x += speed;", "x += spe");
  g_assert_cmpint(mistake_of(workshop).line, ==, 6);
  g_assert_true(workshop->play->clock.playing);
  play_seek(workshop->play, 10);
  g_assert_cmpfloat(number(workshop, "x"), ==, 20);
  retype(workshop, "x += spe", "x -= speed;");
  g_assert_cmpint(mistake_of(workshop).line, ==, 0);
  g_assert_cmpfloat(number(workshop, "x"), ==, -20);
}

static void a_warning_follows_the_language(void)
{
  g_autoptr(Workshop) workshop = shop_with("double x;\nvoid tick(void)\n{\n  x = 1 / 2;\n}\n");
  g_assert_cmpint(workshop->remarks.warning_count, ==, 1);
  Remark english = workshop->remarks.warnings[0];
  language_choose(LANGUAGE_SPANISH);
  workshop_retranslate(workshop);
  g_assert_cmpint(workshop->remarks.warning_count, ==, 1);
  g_assert_cmpstr(workshop->remarks.warnings[0].text, !=, english.text);
  language_choose(LANGUAGE_ENGLISH);
  workshop_retranslate(workshop);
  g_assert_cmpstr(workshop->remarks.warnings[0].text, ==, english.text);
}

static void a_long_game_starts_a_moment_after_it_opens_or_when_it_is_needed(void)
{
  g_autofree char *padding = g_strnfill(40000, '\n');
  g_autofree char *text = g_strconcat(walker, padding, NULL);
  g_autoptr(Workshop) left_alone = shop_with(text);
  left_alone->starts_playing = true;
  g_assert_false(workshop_runs_its_text(left_alone));
  shop_wait(left_alone);
  g_assert_true(workshop_runs_its_text(left_alone));
  g_assert_true(left_alone->play->clock.playing);
  g_assert_cmpint(left_alone->play->clock.tick, ==, 0);

  g_autoptr(Workshop) typed_in = shop_with(text);
  retype(typed_in, "x += speed;", "x += 2 * speed;");
  play_seek(typed_in->play, 10);
  g_assert_cmpfloat(number(typed_in, "x"), ==, 40);
}

static void an_empty_or_a_broken_file_opens(void)
{
  for (const char *const *text = (const char *const[]){"", "int x = ;\n", NULL}; *text; text++) {
    g_autoptr(Workshop) workshop = shop_with(*text);
    g_assert_cmpstr(workshop_text(workshop), ==, *text);
    g_assert_cmpint(mistake_of(workshop).line, ==, **text ? 1 : 0);
    play_seek(workshop->play, 5);
    workshop_replace_text(workshop, walker);
    g_assert_cmpfloat(number(workshop, "x"), ==, 10);
  }
}

static void assert_stopped_at(Workshop *workshop, int tick, int line)
{
  shop_wait(workshop);
  const Play *play = workshop->play;
  g_assert_false(play->clock.playing);
  g_assert_cmpint(mistake_of(workshop).line, ==, line);
  g_assert_cmpint(error_culprit(play->halt.error)->tick, ==, tick);
  g_assert_nonnull(play->following.track);
  g_assert_cmpint(play->following.track->stopped_in, ==, tick);
  g_assert_cmpint(play_present_act(play)->act.line, ==, line);
}

static const char overflowing[] = "int seen[30], i;\n"
                                  "void tick(void)\n"
                                  "{\n"
                                  "  if (held(LEFT) || true)\n"
                                  "    seen[i++] = 1;\n"
                                  "}\n";

static void playing_into_a_fault_stops_at_its_line_until_it_is_mended(void)
{
  g_autoptr(Workshop) workshop = shop_with(overflowing);
  Play *play = workshop->play;
  g_assert_null(play->halt.error);
  play_resume(play);
  play_press(play, KEY_LEFT);
  while (play->clock.playing)
    play_pass_time(play, 0.05);
  assert_stopped_at(workshop, 31, 5);
  play_release(play, KEY_LEFT);
  assert_stopped_at(workshop, 31, 5);
  g_assert_cmpstr(workshop_text(workshop), ==, overflowing);

  retype(workshop, "i++", "i++ % 30");
  g_assert_cmpint(mistake_of(workshop).line, ==, 0);
  g_assert_cmpfloat(number(workshop, "i"), ==, 31);
  g_assert_false(play->clock.playing);
}

static void a_fault_that_is_typed_and_mended_leaves_the_game_going_where_it_was(void)
{
  g_autoptr(Workshop) workshop = shop_with(overflowing);
  retype(workshop, "[30]", "[300]");
  play_seek(workshop->play, 200);
  play_resume(workshop->play);
  retype(workshop, "[300]", "[3]");
  assert_stopped_at(workshop, 4, 5);
  retype(workshop, "[3]", "[35]");
  assert_stopped_at(workshop, 36, 5);
  retype(workshop, "[35]", "[350]");
  g_assert_true(workshop->play->clock.playing);
  g_assert_cmpfloat(number(workshop, "i"), ==, 200);
}

static void the_lines_before_a_fault_can_be_stepped_through(void)
{
  g_autoptr(Workshop) workshop = shop_with(overflowing);
  play_seek(workshop->play, 100);
  assert_stopped_at(workshop, 31, 5);
  play_step_back(workshop->play, STRIDE_OVER);
  g_assert_cmpint(play_present_act(workshop->play)->act.line, ==, 4);
  for (int i = 0; i < 3; i++)
    play_step_on(workshop->play, STRIDE_OVER);
  assert_stopped_at(workshop, 31, 5);
}

static void faults_in_start_and_in_draw_stop_there_too(void)
{
  g_autoptr(Workshop) starting =
    shop_with("int x, zero;\nvoid start(void)\n{\n  x = 1 / zero;\n}\n");
  assert_stopped_at(starting, 0, 4);
  play_resume(starting->play);
  play_pass_time(starting->play, 0.1);
  assert_stopped_at(starting, 0, 4);
  retype(starting, "1 / zero", "8");
  g_assert_cmpfloat(number(starting, "x"), ==, 8);

  retype(starting, "x = 8;\n}\n", "x = 8;\n}\nvoid draw(void)\n{\n  circle(x, 1, 1);\n}\n");
  play_seek(starting->play, 90);
  retype(starting, "circle(x", "circle(x / zero");
  assert_stopped_at(starting, 90, 8);
  retype(starting, " / zero", "");
  g_assert_cmpint(mistake_of(starting).line, ==, 0);
  g_assert_cmpint(starting->play->clock.tick, ==, 90);
}

static void an_endless_loop_is_marked_but_not_followed_unasked(void)
{
  g_autoptr(Workshop) workshop = shop_with("void tick(void)\n{\n  while (ticks() == 3) {}\n}\n");
  play_seek(workshop->play, 10);
  shop_wait(workshop);
  g_assert_cmpint(mistake_of(workshop).line, ==, 3);
  g_assert_cmpint(workshop->play->clock.tick, ==, 2);
  g_assert_null(workshop->play->following.track);
}

static void a_long_run_catches_up_in_slices(void)
{
  g_autoptr(Workshop) workshop = shop_with(walker);
  play_seek(workshop->play, 20000);
  workshop->play->pace.slice = 1;
  g_autoptr(GString) text = g_string_new(walker);
  g_string_replace(text, "x += speed", "x += 3", 1);
  workshop_replace_text(workshop, text->str);
  g_assert_true(play_lags(workshop->play));
  play_wait(workshop->play);
  g_assert_cmpfloat(number(workshop, "x"), ==, 60000);
}

static void both_says_where_a_change_first_tells(void)
{
  g_autoptr(Workshop) workshop = shop_with(walker);
  Play *play = workshop->play;
  workshop_compare(workshop, true);
  g_assert_false(workshop->compares);
  tap_space_at(workshop, 40);
  play_seek(play, 60);
  retype(workshop, "jumps++", "jumps += 1");
  retype(workshop, "jumps += 1", "jumps += 10");
  retype(workshop, "double x", "int extra[50];\ndouble x");
  workshop_compare(workshop, true);
  g_assert_cmpfloat(number_in(play->tracks[VERSION_BUGGY], "jumps"), ==, 1);
  g_assert_cmpfloat(number(workshop, "jumps"), ==, 10);
  g_autofree char *difference = difference_in_words(play);
  g_assert_cmpstr(difference, ==, "They first differ at tick 41: jumps was 1, and is now 10.");

  play_ask_where_they_part(play);
  play_wait(play);
  g_autofree char *parting = play_answer_in_words(play);
  g_assert_cmpstr(parting, ==, "They part at tick 41, at line 9.");
  g_assert_true(play->following.track == play->tracks[VERSION_FIXED]);
}

static void both_can_show_a_fault_that_has_been_mended(void)
{
  g_autoptr(Workshop) workshop = shop_with(overflowing);
  retype(workshop, "[30]", "[300]");
  play_seek(workshop->play, 100);
  workshop_compare(workshop, true);
  shop_wait(workshop);
  g_assert_true(workshop->play->halt.track == workshop->play->tracks[VERSION_BUGGY]);
  g_assert_cmpint(mistake_of(workshop).line, ==, 0);
  g_assert_cmpfloat(number(workshop, "i"), ==, 30);
  workshop_compare(workshop, false);
  g_assert_cmpfloat(number(workshop, "i"), ==, 100);
}

static void assert_why(Workshop *workshop, const char *name, const char *expected)
{
  g_autoptr(Game) game = game_of(&workshop->play->piece.machine, NULL);
  Global global;
  program_find_global(game_program(game), name, &global);
  play_ask_why_global(workshop->play, &global);
  play_wait(workshop->play);
  g_autofree char *answer = play_answer_in_words(workshop->play);
  g_assert_cmpstr(answer, ==, expected);
}

static void why_names_the_line_and_what_it_did(void)
{
  g_autoptr(Workshop) workshop = shop_with("int up, down[3], set = 4, still;\n"
                                           "void tick(void)\n"
                                           "{\n"
                                           "  if (ticks() % 10 == 0) up++;\n"
                                           "  if (ticks() == 7) down[2] -= 3;\n"
                                           "  if (ticks() == 8) set = 5;\n"
                                           "}\n");
  play_seek(workshop->play, 35);
  assert_why(workshop, "down[2]", "Why -3? Line 5 took away 3, at tick 7.");
  assert_why(workshop, "still", "Why 0? No line has changed it since the start.");
  assert_why(workshop, "set", "Why 5? Line 6 changed it from 4, at tick 8.");
  assert_why(workshop, "up", "Why 3? Line 4 added 1, at tick 30.");
  play_go_to_answer(workshop->play);
  g_assert_cmpint(workshop->play->clock.tick, ==, 30);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_change_is_run_with_the_same_input_and_saved);
  TEST(the_last_good_game_stays_while_the_text_has_a_mistake);
  TEST(a_warning_follows_the_language);
  TEST(a_long_game_starts_a_moment_after_it_opens_or_when_it_is_needed);
  TEST(an_empty_or_a_broken_file_opens);
  TEST(playing_into_a_fault_stops_at_its_line_until_it_is_mended);
  TEST(a_fault_that_is_typed_and_mended_leaves_the_game_going_where_it_was);
  TEST(the_lines_before_a_fault_can_be_stepped_through);
  TEST(faults_in_start_and_in_draw_stop_there_too);
  TEST(an_endless_loop_is_marked_but_not_followed_unasked);
  TEST(a_long_run_catches_up_in_slices);
  TEST(both_says_where_a_change_first_tells);
  TEST(both_can_show_a_fault_that_has_been_mended);
  TEST(why_names_the_line_and_what_it_did);
  return g_test_run();
}
