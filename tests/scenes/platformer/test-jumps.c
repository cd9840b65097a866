#include "support/play.h"

static void grip_brings_the_player_up_to_speed_and_back(void)
{
  g_autoptr(Run) run = play("platformer/walk", (Take){.input = "1 press right\n21 release right"});
  assert_near(value_at(run, 1, "player.vx"), 0.4);
  g_assert_cmpint(first_tick(run, 40, "player.vx == 3"), ==, 8);
  g_assert_cmpint(first_tick(run, 40, "tick > 1 and player.vx == 0"), ==, 28);
}

static void standing_is_being_pushed_up_half_a_pixel(void)
{
  g_autoptr(Run) run = play("platformer/ground", (Take){0});
  g_assert_cmpfloat(value_at(run, 5, "player.on_ground"), ==, 0);
  assert_meets(run, 89, "for 60 ticks push.y == -0.5 and player.on_ground == 1");
}

static void the_shortest_way_out_of_a_seam_is_backward(void)
{
  g_autoptr(Run) buggy = play("platformer/snag", (Take){.buggy = true});
  int snag = first_tick(buggy, 180, "player.snags == 1");
  assert_near(value_at(buggy, snag, "seam.across"), 0.4);
  assert_near(value_at(buggy, snag, "seam.down"), 0.5);
  assert_near(value_at(buggy, 600, "player.x"), 460);

  g_autoptr(Run) fixed = play("platformer/snag", (Take){0});
  assert_near(value_at(fixed, 600, "player.x"), 10);
  g_assert_cmpfloat(value_at(fixed, 600, "player.snags"), ==, 0);
}

static void more_grip_only_hides_the_snag(void)
{
  g_autoptr(Run) run = play("platformer/snag", (Take){.buggy = true, .set = "grip=0.8"});
  assert_near(value_at(run, 600, "player.x"), 10);
  g_assert_cmpfloat(value_at(run, 600, "player.snags"), >, 0);
}

static void twice_the_speed_jumps_about_four_times_as_high(void)
{
  g_autoptr(Run) slow = play("platformer/jump", (Take){.set = "jump_speed=5"});
  g_autoptr(Run) fast = play("platformer/jump", (Take){0});
  g_assert_cmpfloat(value_at(slow, 100, "jump.height"), ==, 22.5);
  g_assert_cmpfloat(value_at(slow, 100, "jump.ticks"), ==, 20);
  g_assert_cmpfloat(value_at(fast, 100, "jump.height"), ==, 95);
  g_assert_cmpfloat(value_at(fast, 100, "jump.ticks"), ==, 40);
}

static void a_press_in_the_air_jumps_only_with_the_bug(void)
{
  const char *input = "10 press space\n20 release space\n30 press space";
  g_autoptr(Run) buggy = play("platformer/air", (Take){.buggy = true, .input = input});
  g_autoptr(Run) fixed = play("platformer/air", (Take){.input = input});
  g_assert_cmpfloat(value_at(fixed, 29, "player.vy"), ==, 0);
  g_assert_cmpfloat(lowest(buggy, 100, "player.y"), ==, 376 - 190);
  g_assert_cmpfloat(lowest(fixed, 100, "player.y"), ==, 376 - 95);
}

static void holding_for_longer_jumps_higher(void)
{
  g_autoptr(Run) run = play("platformer/height", (Take){0});
  g_assert_cmpfloat(value_at(run, 55, "jump.height"), ==, 32.5);
  g_assert_cmpfloat(value_at(run, 110, "jump.height"), ==, 63.5);
  g_assert_cmpfloat(value_at(run, 170, "jump.height"), ==, 95);
}

static void the_clocks_count_from_the_ground_and_from_the_press(void)
{
  g_autoptr(Run) run = play("platformer/clocks", (Take){0});
  g_assert_cmpfloat(value_at(run, 0, "player.since_press"), ==, 999);
  g_assert_cmpfloat(value_at(run, 130, "player.since_ground"), ==, 30);
  g_assert_cmpfloat(value_at(run, 130, "player.since_press"), ==, 6);
}

static void a_press_a_tenth_of_a_second_late_needs_coyote_time(void)
{
  g_autoptr(Run) buggy = play("platformer/coyote", (Take){.buggy = true});
  g_assert_cmpfloat(value_at(buggy, 0, "tick.rate"), ==, 60);
  g_assert_cmpfloat(value_at(buggy, 60, "press.late"), ==, 6);
  g_assert_cmpfloat(value_at(buggy, 60, "player.y"), ==, 316 + 14);
  assert_meets(buggy, 270, "finally jump.count == 0 and round.mishaps == 1");

  g_autoptr(Run) fixed = play("platformer/coyote", (Take){.set = "coyote=6"});
  assert_meets(fixed, 270, "finally jump.count == 1 and round.mishaps == 0 and finished == 1");
  g_autoptr(Run) strict = play("platformer/coyote", (Take){.set = "coyote=5"});
  assert_meets(strict, 270, "always jump.count == 0");
}

static void a_press_a_tenth_of_a_second_early_needs_a_buffer(void)
{
  g_autoptr(Run) buggy = play("platformer/buffer", (Take){.buggy = true});
  g_assert_cmpfloat(value_at(buggy, 62, "press.early"), ==, 6);
  assert_meets(buggy, 270, "finally jump.count == 1 and round.mishaps == 1");

  g_autoptr(Run) fixed = play("platformer/buffer", (Take){.set = "buffer=6"});
  assert_meets(fixed, 270, "finally jump.count == 2 and round.mishaps == 0 and finished == 1");
  g_autoptr(Run) strict = play("platformer/buffer", (Take){.set = "buffer=5"});
  assert_meets(strict, 270, "always jump.count <= 1");
}

static void the_final_rules_are_fair_whatever_the_sliders(void)
{
  for (guint32 seed = 1; seed <= 300; seed++) {
    g_autoptr(Run) run = play_at_random("platformer/play", seed, 900);
    assert_meets(run, 900, "always player.snags == 0 and player.sunk == 0 and move.faults == 0");
    assert_meets(run, 900, "finally jump.in_air == 0 and jump.unasked == 0");
    assert_meets(run, 900, "finally lost.on_time == 0 and lost.late == 0 and lost.early == 0");
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(grip_brings_the_player_up_to_speed_and_back);
  TEST(standing_is_being_pushed_up_half_a_pixel);
  TEST(the_shortest_way_out_of_a_seam_is_backward);
  TEST(more_grip_only_hides_the_snag);
  TEST(twice_the_speed_jumps_about_four_times_as_high);
  TEST(a_press_in_the_air_jumps_only_with_the_bug);
  TEST(holding_for_longer_jumps_higher);
  TEST(the_clocks_count_from_the_ground_and_from_the_press);
  TEST(a_press_a_tenth_of_a_second_late_needs_coyote_time);
  TEST(a_press_a_tenth_of_a_second_early_needs_a_buffer);
  TEST(the_final_rules_are_fair_whatever_the_sliders);
  return g_test_run();
}
