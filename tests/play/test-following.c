/* The toy's rules have no text to follow, so these use the court, with rules written here. */
#include "edited/edited.h"
#include "play/asking.h"
#include "play/clock.h"
#include "play/fault.h"
#include "play/following.h"
#include "play/job.h"
#include "play/margin.h"
#include "play/runs.h"
#include "play/suspense.h"
#include "scenes/models.h"

#include <string.h>

#define RULE(name, before, body)                                                                   \
  "#include \"../../court.h\"\n" before "\nvoid " name "(Court *game)\n{\n" body "}\n"

static const char MOVE[] = RULE("move", "", "  game->ball.x += 10;\n  game->ball.y += 1;\n");

/* Its body starts on line 5. The ball starts at x = 0. */
#define WALLS(limit)                                                                               \
  RULE("walls", "static int twice(int n) { return 2 * n; }",                                       \
       "  int sum = 0;\n"                                                                          \
       "  for (int i = 0; i < 4; i++)\n"                                                           \
       "    sum += twice(i);\n"                                                                    \
       "  if (game->ball.x + sum > " limit ")\n"                                                   \
       "    game->ball.x = 0;\n"                                                                   \
       "  if (sum == 99)\n"                                                                        \
       "    game->ball.y = 0;\n")

static const char BUGGY[] = WALLS("50");
static const Scene *court;
static int move, walls, ball_x;

static const Rule *rule_of(int feature, const char *source)
{
  g_autoptr(GError) error = NULL;
  const Rule *rule = edited_rule_new(court, feature, source, NULL, &error);
  g_assert_no_error(error);
  return rule;
}

static Play *paused_at(int tick)
{
  static Piece piece;
  if (!piece.demo) {
    GArray *nothing = events_new();
    GArray *settings = g_array_new(FALSE, FALSE, sizeof(Setting));
    g_array_append_vals(settings, &(Setting){.quantity = ball_x, .value = 0}, 1);
    piece = (Piece){.machine.scene = court,
                    .bug_feature = walls,
                    .bug_rules = {rule_of(walls, BUGGY), rule_of(walls, WALLS("80"))},
                    .settings = settings,
                    .demo = nothing,
                    .ticks = 100,
                    .sliders = nothing,
                    .menus = nothing,
                    .plots = nothing};
    piece.machine.rules[move] = rule_of(move, MOVE);
    piece.machine.rules[walls] = piece.bug_rules[VERSION_FIXED];
  }
  Play *play = play_new();
  play_load(play, piece, MODE_BUGGY);
  play_begin_run(play, NULL);
  play_seek(play, tick);
  return play;
}

/* "8: false" for each note, and then "9: -" for what did not run. */
static void assert_margin_has(Play *play, const char *expected)
{
  g_autoptr(Margin) margin = margin_new(play, play_first_shown(play), walls);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < margin->notes->len; i++) {
    const MarginNote *note = &g_array_index(margin->notes, MarginNote, i);
    g_string_append_printf(text, "%d: %s; ", note->line, note->brief);
  }
  for (guint i = 0; i < margin->skipped->len; i++)
    g_string_append_printf(text, "%d: -; ", g_array_index(margin->skipped, Skipped, i).line);
  if (!strstr(text->str, expected))
    g_error("“%s” is not in “%s”", expected, text->str);
}

static void assert_at(const Play *play, int tick, int feature, int line)
{
  const Noted *present = play_present_act(play);
  g_assert_nonnull(present);
  g_assert_cmpint(play->following.track->stopped_in, ==, tick);
  g_assert_cmpint(present->feature, ==, feature);
  g_assert_cmpint(present->act.line, ==, line);
}

static void step_to_line(Play *play, int line)
{
  play_step_in(play, walls);
  while (play_present_act(play)->act.line != line)
    play_step_on(play, STRIDE_OVER);
}

static double x_on_stage(const Play *play)
{
  State blend;
  return state_get(track_stage(play_on_stage(play, VERSION_BUGGY), 1, &blend).moment.state, court,
                   ball_x);
}

static Pointed point_at(Play *play, const char *text)
{
  Pointed pointed;
  g_assert_true(margin_point(play, play_first_shown(play), walls,
                             (int)(strstr(BUGGY, text) - BUGGY), &pointed));
  return pointed;
}

static void assert_answer_has(Play *play, const char *expected)
{
  play_wait(play);
  g_autofree char *answer = play_answer_in_words(play);
  if (!answer || !strstr(answer, expected))
    g_error("“%s” is not in “%s”", expected, answer ? answer : "");
}

static void the_margin_says_what_each_line_did(void)
{
  g_autoptr(Play) play = paused_at(3);
  assert_margin_has(play,
                    "5: sum = 0; 6: ran 4 times; 7: sum 6 → 12; 8: false; 10: false; 9: -; 11: -;");
  play_seek(play, 4);
  assert_margin_has(play, "8: true; 9: x 40 → 0; 10: false; 11: -;");
}

static void any_name_or_expression_has_its_value_at_that_line(void)
{
  g_autoptr(Play) play = paused_at(4);
  g_assert_cmpstr(point_at(play, "x + sum").words, ==, "game->ball.x is 40");
  g_assert_cmpstr(point_at(play, "+ sum").words, ==, "game->ball.x + sum is 52");
  g_assert_cmpstr(point_at(play, "sum >").words, ==, "sum is 12");
  g_assert_cmpstr(point_at(play, "sum = 0").words, ==, "sum is 0");
  g_assert_cmpstr(point_at(play, "twice(i)").words, ==, "twice(i) is 6");
}

static void nothing_is_followed_while_playing_or_predicting(void)
{
  g_autoptr(Play) play = paused_at(4);
  play_step_in(play, walls);
  play_resume(play);
  g_assert_null(play_present_act(play));
  g_assert_null(margin_new(play, play_first_shown(play), walls));

  play_pause(play);
  play_await_prediction(play);
  play_step_in(play, walls);
  play_ask_when(play, play_first_shown(play), walls, 9, true);
  play_wait(play);
  g_assert_null(play_present_act(play));
  g_assert_null(margin_new(play, play_first_shown(play), walls));
  g_assert_cmpint(play->clock.tick, ==, 4);
}

static void a_secret_rule_is_stepped_past_and_never_quoted(void)
{
  g_autoptr(Play) play = paused_at(4);
  play->secret_feature = walls;
  g_assert_null(margin_new(play, play_first_shown(play), walls));
  play_ask_why_quantity(play, play_first_shown(play), ball_x);
  assert_answer_has(play, "secret rule");
  g_assert_false(play_answer_has_a_line(play));
  play_ask_to_step_in(play, walls);
  for (int step = 0; step < 3; step++)
    play_step_on(play, STRIDE_INTO);
  assert_at(play, 5, move, 3);
}

static void steps_go_over_or_into_calls_and_across_features_and_ticks(void)
{
  g_autoptr(Play) play = paused_at(4);
  step_to_line(play, 7);
  play_step_on(play, STRIDE_INTO);
  assert_at(play, 4, walls, 2);
  play_step_back(play, STRIDE_OVER);
  play_step_on(play, STRIDE_OVER);
  assert_at(play, 4, walls, 6);

  step_to_line(play, 10);
  play_step_on(play, STRIDE_OVER);
  assert_at(play, 5, move, 3);
  g_assert_cmpint(play->clock.tick, ==, 5);
  play_step_back(play, STRIDE_OVER);
  assert_at(play, 4, walls, 10);
}

static void there_is_no_step_back_from_the_first_line_of_all(void)
{
  g_autoptr(Play) play = paused_at(0);
  play_step_in(play, move);
  play_step_back(play, STRIDE_OVER);
  assert_at(play, 1, move, 3);
}

static void the_stage_shows_the_tick_as_far_as_the_present_line(void)
{
  g_autoptr(Play) play = paused_at(4);
  play_step_in(play, move);
  g_assert_cmpfloat(x_on_stage(play), ==, 30);
  step_to_line(play, 8);
  g_assert_cmpfloat(x_on_stage(play), ==, 40);
  play_close_following(play);
  g_assert_cmpfloat(x_on_stage(play), ==, 0);
}

static void a_turn_of_a_loop_can_be_picked(void)
{
  g_autoptr(Play) play = paused_at(4);
  step_to_line(play, 7);
  g_assert_cmpint(play_present_loop(play).turns, ==, 4);
  play_pick_turn(play, 2);
  assert_margin_has(play, "6: turn 3 of 4; 7: sum 2 → 6;");
  play_pick_turn(play, 1);
  g_assert_cmpint(play_present_loop(play).turn, ==, 1);
}

static void why_leads_to_the_line_that_last_changed_a_value(void)
{
  g_autoptr(Play) play = paused_at(4);
  Pointed x = point_at(play, "x + sum");
  play_ask_why(play, play_first_shown(play), &x.subject, x.tick, x.act);
  assert_answer_has(play, "30 → 40");
  play_go_to_answer(play);
  assert_at(play, 4, move, 5);
}

static void an_answer_that_is_no_longer_wanted_is_dropped(void)
{
  g_autoptr(Play) play = paused_at(1);
  play_ask_when(play, play_first_shown(play), walls, 9, true);
  play_seek(play, 2);
  play_wait(play);
  g_assert_cmpint(play->clock.tick, ==, 2);
  g_assert_null(play_answer_in_words(play));
}

static void a_line_leads_to_its_other_ticks_or_to_what_keeps_it_out(void)
{
  g_autoptr(Play) play = paused_at(5);
  play_ask_when(play, play_first_shown(play), walls, 9, true);
  play_wait(play);
  assert_at(play, 8, walls, 9);
  play_ask_when(play, play_first_shown(play), walls, 9, false);
  play_wait(play);
  assert_at(play, 4, walls, 9);
  play_ask_when(play, play_first_shown(play), walls, 11, true);
  assert_answer_has(play, "sum == 99");
}

static void both_goes_down_to_the_line_at_which_the_runs_part(void)
{
  g_autoptr(Play) play = paused_at(0);
  play_set_mode(play, MODE_BOTH);
  play_ask_where_they_part(play);
  play_wait(play);
  g_assert_true(play->following.track == play->tracks[VERSION_BUGGY]);
  assert_at(play, 4, walls, 8);
  g_assert_true(play_present_act(play)->act.held);
  play_step_across(play);
  assert_at(play, 4, walls, 8);
  g_assert_false(play_present_act(play)->act.held);
}

static void a_fault_opens_at_its_line_though_its_rule_never_ran_on_the_stage(void)
{
  g_autoptr(Play) play = paused_at(1);
  const Rule *rule = rule_of(
    walls, RULE("walls", "static int seen[3];", "  int i = game->ball.x / 10;\n  seen[i] = 1;\n"));
  Variation variation = play->variation;
  variation.rules[walls] = rule;
  g_autoptr(Run) run = piece_run(&play->piece, VERSION_BUGGY, &variation);
  g_autoptr(GError) error = NULL;
  State state;
  g_assert_false(run_seek(run, 10, &state, &error));

  play_keep_fault(play, walls, rule, error);
  edited_rule_unref(rule);
  play_wait(play);
  assert_at(play, 3, walls, 6);
  g_assert_cmpfloat(x_on_stage(play), ==, 30);
  play_step_on(play, STRIDE_OVER);
  assert_at(play, 3, walls, 6);
  play_step_back(play, STRIDE_OVER);
  assert_at(play, 3, walls, 5);
  play_forget_fault(play);
  g_assert_cmpfloat(x_on_stage(play), ==, 10);
}

#define TEST(fact) g_test_add_func("/" #fact, fact)

int main(int count, char **arguments)
{
  g_test_init(&count, &arguments, NULL);
  court = scene_find("court", NULL);
  move = scene_find_feature(court, "move", NULL);
  walls = scene_find_feature(court, "walls", NULL);
  ball_x = scene_find_quantity(court, "ball.x", NULL);
  TEST(the_margin_says_what_each_line_did);
  TEST(any_name_or_expression_has_its_value_at_that_line);
  TEST(nothing_is_followed_while_playing_or_predicting);
  TEST(a_secret_rule_is_stepped_past_and_never_quoted);
  TEST(steps_go_over_or_into_calls_and_across_features_and_ticks);
  TEST(there_is_no_step_back_from_the_first_line_of_all);
  TEST(the_stage_shows_the_tick_as_far_as_the_present_line);
  TEST(a_turn_of_a_loop_can_be_picked);
  TEST(why_leads_to_the_line_that_last_changed_a_value);
  TEST(an_answer_that_is_no_longer_wanted_is_dropped);
  TEST(a_line_leads_to_its_other_ticks_or_to_what_keeps_it_out);
  TEST(both_goes_down_to_the_line_at_which_the_runs_part);
  TEST(a_fault_opens_at_its_line_though_its_rule_never_ran_on_the_stage);
  return g_test_run();
}
