#include "lesson/cases.h"
#include "scenes/snake/model.h"
#include "support/play.h"

static Snake snake_at(Run *run, int tick)
{
  State state;
  g_assert_true(run_seek(run, tick, &state, NULL));
  return ((const SnakeState *)state.bytes)->game;
}

static void a_pace_of_30_makes_six_moves_in_three_seconds(void)
{
  g_autoptr(Run) run = play("snake/timer", (Take){0});
  g_assert_cmpfloat(value_at(run, 0, "tick.rate"), ==, 60);
  g_assert_cmpfloat(value_at(run, 179, "head.x"), ==, 9);
  g_assert_cmpfloat(value_at(run, 180, "head.x"), ==, 10);
}

static void a_cell_a_tick_goes_round_the_board_in_20_ticks(void)
{
  g_autoptr(Run) run = play("snake/timer", (Take){.set = "pace=1"});
  g_assert_cmpint(first_tick(run, 100, "tick > 0 and head.x == 4"), ==, 20);
}

static void copying_from_the_head_piles_the_body_on_one_cell(void)
{
  g_autoptr(Run) buggy = play("snake/collapse", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("snake/collapse", (Take){0});
  assert_meets(buggy, 50, "finally snake.covered == 2 and snake.strays == 4");
  assert_meets(fixed, 2000, "always snake.covered == 6 and snake.strays == 0");
}

static void a_new_segment_waits_on_the_tail_for_one_move(void)
{
  g_autoptr(Run) run = play("snake/grow", (Take){0});
  assert_meets(run, 70, "finally snake.length == 4 and snake.covered == 3 and score == 5");
  assert_meets(run, 105, "finally snake.covered == 4");
}

static void the_wall_and_the_body_both_end_the_game(void)
{
  g_autoptr(Run) straight = play("snake/crash", (Take){.input = ""});
  g_autoptr(Run) curled = play("snake/crash", (Take){0});
  assert_meets(straight, 300, "finally dead == 1 and moves == 12 and bite.length == 0");
  assert_meets(curled, 300, "finally dead == 1 and bite.length == 10 and reversals == 0");
}

static void going_straight_back_is_ignored(void)
{
  g_autoptr(Run) guarded = play("snake/back", (Take){0});
  g_autoptr(Run) unguarded = play("snake/back", (Take){.choose = "steer=any-way"});
  assert_meets(guarded, 240, "never dead == 1");
  g_assert_cmpint(first_tick(unguarded, 240, "dead == 1"), ==, 50);
}

static void five_is_the_shortest_snake_that_can_bite_itself(void)
{
  const char *loop = "35 press up\n60 press left\n85 press down";
  g_autoptr(Run) four = play("snake/back", (Take){.set = "snake.length=4", .input = loop});
  g_autoptr(Run) five = play("snake/back", (Take){.set = "snake.length=5", .input = loop});
  g_assert_cmpfloat(value_at(four, 100, "dead"), ==, 0);
  g_assert_cmpfloat(value_at(five, 100, "bite.length"), ==, 5);
}

static void two_turns_within_one_move_kill_the_snake(void)
{
  const char *const inputs[] = {"5 press up\n6 press left", "5 press down\n5 press left"};
  for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
    g_autoptr(Run) buggy = play("snake/reverse", (Take){.buggy = true, .input = inputs[i]});
    g_autoptr(Run) fixed = play("snake/reverse", (Take){.input = inputs[i]});
    g_assert_cmpint(first_tick(buggy, 100, "dead == 1 and reversals == 1"), ==, 50);
    assert_meets(fixed, 100, "finally dead == 0 and head.x == 8 and moves == 2");
  }
}

static void the_queue_makes_a_u_turn_of_the_same_keys(void)
{
  g_autoptr(Run) run = play("snake/queue", (Take){0});
  assert_meets(run, 99, "finally queued == 2");
  assert_meets(run, 150, "finally head.x == 8 and head.y == 5 and dead == 0");
}

static double share_buried(bool buggy, const char *set)
{
  double buried = 0;
  for (guint32 seed = 1; seed <= 4000; seed++) {
    g_autoptr(Run) run = play("snake/food", (Take){.buggy = buggy, .set = set, .seed = seed});
    buried += value_at(run, 45, "food.buried");
  }
  return buried / 4000;
}

static void food_lands_on_the_snake_as_often_as_the_board_is_snake(void)
{
  g_assert_cmpfloat_with_epsilon(share_buried(true, "snake.length=120"), 0.5, 0.03);
  g_assert_cmpfloat_with_epsilon(share_buried(true, "snake.length=3"), 1.0 / 80, 0.005);
  g_assert_cmpfloat(share_buried(false, "snake.length=120"), ==, 0);
}

static void apples_reach_every_column_and_row(void)
{
  Take short_snake = {.set = "snake.length=3"};
  g_assert_cmpfloat(figure_of("snake/food", short_snake, "apples.columns"), ==, COLUMNS);
  g_assert_cmpfloat(figure_of("snake/food", short_snake, "apples.rows"), ==, ROWS);
  g_assert_cmpfloat(figure_of("snake/food", (Take){.set = "snake.length=237"}, "apples.spread"), ==,
                    3);
}

static void throw_the_dice_then_take_the_first_free_cell(void *data)
{
  Snake *game = data;
  random_below(&game->random, CELLS);
  for (int cell = 0; cell < CELLS; cell++) {
    game->food = (Cell){cell % COLUMNS, cell / COLUMNS};
    bool taken = false;
    for (int i = 0; i < game->length; i++)
      taken |= same(game->body[i], game->food);
    if (!taken)
      return;
  }
}

static void a_rule_that_ignores_its_dice_is_no_fix(void)
{
  Rule rule = {.code = &(RuleCode){.run = throw_the_dice_then_take_the_first_free_cell}};
  g_auto(Verdict) verdict = {0};
  g_assert_true(cases_judge(course_step("snake/food"), &rule, &verdict, NULL));
  g_assert_false(verdict.passed);
}

static void a_snake_of_any_length_starts_without_crossing_itself(void)
{
  for (int length = 1; length <= CELLS; length++) {
    g_autofree char *set = g_strdup_printf("snake.length=%d head.x=%d head.y=%d", length,
                                           length % 20, length % 240 / 20);
    g_autoptr(Run) run = play("snake/play", (Take){.set = set});
    assert_meets(run, 0, "always snake.covered == snake.length and food.buried == 0");
  }
}

static void the_last_apple_fills_the_board_and_ends_the_game(void)
{
  g_autoptr(Run) run = play("snake/play", (Take){.set = "snake.length=239 waiting=0", .input = ""});
  assert_meets(run, 300, "finally snake.length == 240 and moves == 1 and dead == 0 and best == 5");
}

static void a_length_beyond_the_board_is_cut_to_fit(void)
{
  g_autoptr(Run) run = play("snake/play", (Take){.wild = "snake.length=1000000"});
  g_assert_cmpfloat(value_at(run, 0, "snake.length"), ==, 240);
}

static void a_starting_last_move_decides_which_key_is_backward(void)
{
  g_autoptr(Run) run = play("snake/reverse", (Take){.set = "last_move.y=1", .input = "1 press up"});
  assert_meets(run, 1, "finally last_move.x == 0 and last_move.y == 1 and heading.x == 1");
}

static void the_slider_grows_a_moving_snake_from_its_tail(void)
{
  g_autoptr(Run) run = play("snake/collapse", (Take){.input = "60 set snake.length 9"});
  g_assert_cmpfloat(value_at(run, 60, "snake.covered"), ==, 6);
  g_assert_cmpfloat(value_at(run, 200, "snake.covered"), ==, 9);
}

static void the_third_apple_brings_a_bonus_that_melts(void)
{
  g_autoptr(Run) run = play("snake/game", (Take){.set = "apples=2 hurry=0 food.x=9 waiting=0",
                                                 .input = "11 put food.x 12\n11 put food.y 6"});
  assert_meets(run, 10, "finally bonus == 25 and score == 5");
  assert_meets(run, 40, "finally bonus == 0 and score == 32");
}

static void apples_make_the_snake_faster(void)
{
  g_autoptr(Run) run =
    play("snake/game", (Take){.set = "apples=20 food.y=0 waiting=0", .input = ""});
  g_assert_cmpfloat(value_at(run, 64, "moves"), ==, 10);
}

static void the_game_waits_for_an_arrow_and_space_starts_another(void)
{
  g_autoptr(Run) run = play("snake/game", (Take){.input = "100 press right\n400 press space"});
  assert_meets(run, 99, "always moves == 0");
  assert_meets(run, 399, "finally dead == 1 and best == score and score >= 5");
  assert_meets(run, 500, "finally dead == 0 and score == 0 and snake.length == 3 and best >= 5");
}

static void the_demos_of_the_whole_game_eat_and_survive(void)
{
  g_autoptr(Run) game = play("snake/game", (Take){0});
  assert_meets(game, 440, "finally dead == 0 and apples >= 4");
  for (guint32 seed = 1; seed <= 100; seed++) {
    g_autoptr(Run) run = play("snake/play", (Take){.seed = seed});
    assert_meets(run, 300, "finally dead == 0 and apples >= 1");
  }
}

static void the_snake_stays_whole_whatever_the_sliders(void)
{
  for (guint32 seed = 1; seed <= 300; seed++) {
    g_autoptr(Run) run = play_at_random("snake/play", seed, 600);
    assert_meets(run, 600, "always reversals == 0 and missteps == 0 and snake.strays == 0");
    assert_meets(run, 600, "always food.buried == 0 and food.outside == 0");
    Snake game = snake_at(run, 600);
    for (int i = 1; i < game.length; i++) {
      Cell a = game.body[i - 1];
      Cell b = game.body[i];
      g_assert_cmpint(abs(a.x - b.x) + abs(a.y - b.y), <=, 1);
    }
  }
}

static void wild_numbers_from_an_edited_rule_are_put_back_in_range(void)
{
  SnakeState state = {0};
  state.game.length = G_MAXINT;
  state.game.queued = -3;
  state.game.body[0] = state.game.heading = (Cell){G_MININT, G_MAXINT};
  course_step("snake/play")->lesson->scene->repair(&state);
  g_assert_cmpint(state.game.length, ==, CELLS);
  g_assert_cmpint(state.game.queued, ==, 0);
  g_assert_true(same(state.game.body[0], (Cell){-1, ROWS}));
  g_assert_true(same(state.game.heading, (Cell){-1, 1}));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_pace_of_30_makes_six_moves_in_three_seconds);
  TEST(a_cell_a_tick_goes_round_the_board_in_20_ticks);
  TEST(copying_from_the_head_piles_the_body_on_one_cell);
  TEST(a_new_segment_waits_on_the_tail_for_one_move);
  TEST(the_wall_and_the_body_both_end_the_game);
  TEST(going_straight_back_is_ignored);
  TEST(five_is_the_shortest_snake_that_can_bite_itself);
  TEST(two_turns_within_one_move_kill_the_snake);
  TEST(the_queue_makes_a_u_turn_of_the_same_keys);
  TEST(food_lands_on_the_snake_as_often_as_the_board_is_snake);
  TEST(apples_reach_every_column_and_row);
  TEST(a_rule_that_ignores_its_dice_is_no_fix);
  TEST(a_snake_of_any_length_starts_without_crossing_itself);
  TEST(the_last_apple_fills_the_board_and_ends_the_game);
  TEST(a_length_beyond_the_board_is_cut_to_fit);
  TEST(a_starting_last_move_decides_which_key_is_backward);
  TEST(the_slider_grows_a_moving_snake_from_its_tail);
  TEST(the_third_apple_brings_a_bonus_that_melts);
  TEST(apples_make_the_snake_faster);
  TEST(the_game_waits_for_an_arrow_and_space_starts_another);
  TEST(the_demos_of_the_whole_game_eat_and_survive);
  TEST(the_snake_stays_whole_whatever_the_sliders);
  TEST(wild_numbers_from_an_edited_rule_are_put_back_in_range);
  return g_test_run();
}
