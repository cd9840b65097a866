#include "play/sliders.h"
#include "play/steering.h"
#include "play/suspense.h"
#include "toy.h"

static void time_passes_only_while_it_plays(void)
{
  g_autoptr(Play) play = toy_play();
  play_pass_time(play, 0.1);
  g_assert_cmpint(play->clock.tick, ==, 0);
  run_for(play, 30);
  g_assert_cmpfloat(now(play, TOY_X), ==, 60);
  play_set_speed(play, 0.5);
  run_for(play, 30);
  g_assert_cmpint(play->clock.tick, ==, 45);
}

static void keys_rewind_and_acting_in_the_past_branches(void)
{
  g_autoptr(Play) play = toy_play();
  play_press(play, KEY_DOWN);
  run_for(play, 10);
  play_release(play, KEY_DOWN);
  run_for(play, 10);
  g_assert_cmpfloat(now(play, TOY_Y), ==, 10);

  play_seek(play, 4);
  play_slide(play, &speed_slider, 1);
  g_assert_cmpint(play->clock.end, ==, 4);
  play_seek(play, 20);
  g_assert_cmpfloat(now(play, TOY_Y), ==, 4);
  g_assert_cmpfloat(now(play, TOY_X), ==, 8 + 16);
}

static void a_slider_outlasts_a_restart_and_stays_within_its_limits(void)
{
  g_autoptr(Play) play = toy_play();
  play_slide(play, &speed_slider, 11);
  play_restart(play);
  g_assert_cmpfloat(now(play, TOY_SPEED), ==, 10);
  play_reset_sliders(play);
  g_assert_cmpfloat(play_slider_value(play, &speed_slider), ==, 2);
}

static void both_finds_where_the_runs_part(void)
{
  g_autoptr(Play) play = toy_play();
  play_set_mode(play, MODE_BOTH);
  g_assert_cmpint(play->difference.tick, ==, 51);
  g_assert_cmpint(play->difference.feature, ==, TOY_WALL);
  g_assert_cmpint(play->difference.quantities[0].quantity, ==, TOY_X);
  play_slide(play, &speed_slider, 10);
  g_assert_cmpint(play->difference.tick, ==, 11);
}

static void an_edit_stands_in_for_the_buggy_rule_and_never_for_the_fix(void)
{
  g_autoptr(Play) play = toy_play();
  play_seek(play, 60);
  play_set_edit(play, TOY_WALL, moves);
  play_rerun(play);
  g_assert_cmpfloat(now(play, TOY_X), ==, 240);
  play_set_mode(play, MODE_FIXED);
  g_assert_cmpfloat(now(play, TOY_X), ==, 100);
}

static void suspense_hides_the_future_until_the_deciding_tick(void)
{
  g_autoptr(Play) play = toy_play();
  play_unfold_to(play, 7);
  play_seek(play, 2);
  g_assert_cmpint(track_ahead(play_first_shown(play)).count, ==, 0);
  run_for(play, 20);
  g_assert_cmpint(play->clock.tick, ==, 7);
  g_assert_cmpint(track_ahead(play_first_shown(play)).count, ==, 180);

  play_await_prediction(play);
  play_resume(play);
  g_assert_cmpint(play->suspense, ==, SUSPENSE_NONE);
}

int main(int count, char **arguments)
{
  g_test_init(&count, &arguments, NULL);
  TEST(time_passes_only_while_it_plays);
  TEST(keys_rewind_and_acting_in_the_past_branches);
  TEST(a_slider_outlasts_a_restart_and_stays_within_its_limits);
  TEST(both_finds_where_the_runs_part);
  TEST(an_edit_stands_in_for_the_buggy_rule_and_never_for_the_fix);
  TEST(suspense_hides_the_future_until_the_deciding_tick);
  return g_test_run();
}
