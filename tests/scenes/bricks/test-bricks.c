#include "support/play.h"

static void without_a_bounce_the_ball_only_breaks_bricks(void)
{
  g_autoptr(Run) run = play("bricks/wall", (Take){0});
  g_assert_cmpfloat(value_at(run, 0, "brick_count"), ==, 50);
  assert_meets(run, 80, "always ball.vx == 2 and ball.vy == -3");
  g_assert_cmpfloat(value_at(run, 80, "brick_count"), <=, 45);
}

static void flipping_vy_at_a_side_drills_through_all_five(void)
{
  g_autoptr(Run) buggy = play("bricks/side", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("bricks/side", (Take){0});
  assert_meets(buggy, 50, "always ball.vx == 8");
  assert_meets(buggy, 50, "finally brick_count == 0 and hit.wrong == 5");
  assert_meets(fixed, 19, "finally brick_count == 4 and ball.vx == -8 and ball.vy == 2");
  assert_meets(fixed, 19, "finally hit.number == 1 and hit.tops == 0");
}

static void a_small_fast_ball_is_known_to_come_through_the_top(void)
{
  g_autoptr(Run) run =
    play("bricks/side", (Take){.set = "ball.x=250 ball.y=145 ball.vx=0 ball.vy=10 ball.radius=4"});
  assert_meets(run, 1, "finally ball.y > 150 and hit.normal.y == -1 and ball.vy == -10");
}

static void the_ball_drops_about_40_on_its_way_to_the_row(void)
{
  g_autoptr(Run) run = play("bricks/side", (Take){.set = "ball.y=100"});
  assert_meets(run, first_tick(run, 50, "hit_count > 0"),
               "finally ball.y == 142 and ball.vx == 8 and ball.vy == -2 and hit.tops == 1");
}

static void two_bricks_at_once_undo_the_bounce(void)
{
  g_autoptr(Run) buggy = play("bricks/double", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("bricks/double", (Take){0});
  assert_meets(buggy, 55, "always ball.vy == -4");
  assert_meets(buggy, 55, "finally brick_count == 40");
  assert_meets(fixed, 23, "finally hit_count == 2 and ball.vy == 4 and brick_count == 48");
}

static void three_flips_make_a_bounce(void)
{
  g_autoptr(Run) run =
    play("bricks/double", (Take){.buggy = true, .set = "ball.x=300 ball.radius=30"});
  assert_meets(run, first_tick(run, 50, "hit_count > 0"),
               "finally hit_count == 3 and ball.vy == 4");
}

static void a_seam_bounces_like_one_brick_wherever_it_is_hit(void)
{
  for (int x = 230; x <= 280; x++) {
    g_autofree char *set = g_strdup_printf("ball.x=%d ball.vx=1", x);
    g_autoptr(Run) run = play("bricks/double", (Take){.set = set});
    assert_meets(run, 23, "finally hit_count > 0 and ball.vx == 1 and ball.vy == 4");
  }
}

static void the_list_step_breaks_only_the_third_brick(void)
{
  g_autoptr(Run) run = play("bricks/list", (Take){0});
  assert_meets(run, 420, "always ball.x == 150 and brick_count >= 5");
  assert_meets(run, 420, "finally brick_count == 5");
}

static void removing_while_counting_up_skips_every_second_brick(void)
{
  for (int columns = 1; columns <= 10; columns++) {
    g_autofree char *set = g_strdup_printf("wall.columns=%d", columns);
    g_autoptr(Run) buggy = play("bricks/remove", (Take){.buggy = true, .set = set});
    g_autoptr(Run) fixed = play("bricks/remove", (Take){.set = set});
    g_assert_cmpint((int)value_at(buggy, 100, "brick_count"), ==, (columns - 1) / 2);
    g_assert_cmpfloat(value_at(fixed, 100, "brick_count"), ==, 0);
  }
}

static void the_paddle_aims_and_keeps_the_speed(void)
{
  for (int offset = -48; offset <= 48; offset += 8) {
    g_autofree char *input = g_strdup_printf("1 pointer %d 370", 275 - offset);
    g_autoptr(Run) run = play("bricks/paddle", (Take){.input = input});
    int tick = first_tick(run, 100, "paddle.returns == 1");
    assert_near(value_at(run, tick, "ball.vx"), 4.25 * offset / 48);
    assert_near(hypot(value_at(run, tick, "ball.vx"), value_at(run, tick, "ball.vy")), 5);
  }
}

static void the_arrows_slide_the_paddle_up_to_the_edge(void)
{
  g_autoptr(Run) run = play("bricks/play", (Take){.input = "1 press left"});
  assert_meets(run, 10, "finally paddle.x == 195 and ball.x == 195");
  assert_meets(run, 100, "finally paddle.x == 67");
}

static void each_brick_of_a_trip_is_worth_one_more(void)
{
  g_autoptr(Run) run = play("bricks/play", (Take){.set = "wall.rows=1 wall.columns=6 wall.left=200 "
                                                         "wall.bombs=1 bomb.place=3"});
  int tick = first_tick(run, 200, "score > 0");
  assert_meets(run, tick, "finally score == 21 and level == 2 and serving == 1 and lives == 3");
}

static void three_misses_end_the_game_and_a_click_starts_another(void)
{
  const char *input = "1 press space\n2 release space\n3 pointer 0 0\n"
                      "300 press space\n301 release space\n302 pointer 550 0\n"
                      "600 press space\n601 release space\n602 pointer 0 0\n1000 press click";
  g_autoptr(Run) run = play("bricks/streak", (Take){.input = input});
  assert_meets(run, 999, "finally lives == 0 and score > 0 and score.best == score");
  assert_meets(run, 1000, "finally lives == 3 and score == 0 and brick_count == 40");
}

static void a_slider_rebuilds_the_wall_at_once(void)
{
  g_autoptr(Run) run = play("bricks/wall", (Take){.input = "5 set wall.rows 2\n6 set level 2"});
  g_assert_cmpfloat(value_at(run, 5, "brick_count"), ==, 20);
  g_assert_cmpfloat(value_at(run, 6, "brick_count"), ==, 6);
}

static void every_bounce_and_blast_is_right_whatever_the_sliders(void)
{
  double blasts = 0;
  for (guint32 seed = 1; seed <= 200; seed++) {
    g_autoptr(Run) run = play_at_random("bricks/play", seed, 1500);
    assert_meets(run, 1500, "always hit.wrong == 0 and hit.wrong_doubles == 0");
    assert_meets(run, 1500, "always blast.skipped == 0 and blast.strays == 0");
    assert_meets(run, 1500, "always ball.x > 25 and ball.x < 525 and ball.y > 40 and ball.y < 450");
    blasts += value_at(run, 1500, "blast.count");
  }
  g_assert_cmpfloat(blasts, >, 20);
}

static void wild_values_are_survived(void)
{
  const char *set = "wall.rows=1000000 wall.columns=1000000 level=-1000000 hit_count=1000000 "
                    "bomb.place=1000000 ball.radius=1e300 speed=1e300 serving=0";
  g_autoptr(Run) run = play("bricks/play", (Take){.wild = set});
  assert_meets(run, 200, "always brick_count <= 60 and hit_count <= 8 and level >= 1");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(without_a_bounce_the_ball_only_breaks_bricks);
  TEST(flipping_vy_at_a_side_drills_through_all_five);
  TEST(a_small_fast_ball_is_known_to_come_through_the_top);
  TEST(the_ball_drops_about_40_on_its_way_to_the_row);
  TEST(two_bricks_at_once_undo_the_bounce);
  TEST(three_flips_make_a_bounce);
  TEST(a_seam_bounces_like_one_brick_wherever_it_is_hit);
  TEST(the_list_step_breaks_only_the_third_brick);
  TEST(removing_while_counting_up_skips_every_second_brick);
  TEST(the_paddle_aims_and_keeps_the_speed);
  TEST(the_arrows_slide_the_paddle_up_to_the_edge);
  TEST(each_brick_of_a_trip_is_worth_one_more);
  TEST(three_misses_end_the_game_and_a_click_starts_another);
  TEST(a_slider_rebuilds_the_wall_at_once);
  TEST(every_bounce_and_blast_is_right_whatever_the_sliders);
  TEST(wild_values_are_survived);
  return g_test_run();
}
