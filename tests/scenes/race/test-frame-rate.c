#include "scenes/race/computer.h"
#include "support/play.h"

enum {
  SECOND = 720,
};

/* One measure, such as "x", on the slow, the middle and the fast computer. */
static void assert_each(Run *run, int tick, const char *measure, double slow, double medium,
                        double fast)
{
  const char *const names[] = {"slow", "medium", "fast"};
  const double expected[] = {slow, medium, fast};
  for (int i = 0; i < 3; i++) {
    g_autofree char *quantity = g_strconcat(names[i], ".", measure, NULL);
    assert_near(value_at(run, tick, quantity), expected[i]);
  }
}

static void each_computer_draws_its_own_number_of_frames(void)
{
  g_autoptr(Run) run = play("frame-rate/frames", (Take){0});
  assert_each(run, SECOND, "frames", 30, 60, 144);
  assert_each(run, SECOND, "dt", 0.0333, 0.0167, 0.007);
  assert_near(SECOND / value_at(run, 0, "tick.rate"), 20);

  g_autoptr(Run) odd = play("frame-rate/frames", (Take){.set = "medium.fps=77"});
  assert_near(value_at(odd, 10 * SECOND, "medium.frames"), 770);
}

static void moving_per_frame_makes_speed_follow_the_computer(void)
{
  g_autoptr(Run) buggy = play("frame-rate/speed", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("frame-rate/speed", (Take){0});
  assert_each(buggy, SECOND, "x", 60 + 60, 60 + 120, 60 + 288);
  assert_each(fixed, SECOND, "x", 60 + 120, 60 + 120, 60 + 120);
}

static void delta_time_alone_leaves_jumps_uneven(void)
{
  g_autoptr(Run) buggy = play("frame-rate/jump", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("frame-rate/jump", (Take){0});
  assert_each(buggy, SECOND, "peak", 160, 155, 152.0833);
  assert_each(fixed, SECOND, "peak", 150, 150, 150);

  g_autoptr(Run) slower = play("frame-rate/jump", (Take){.buggy = true, .set = "medium.fps=12"});
  assert_near(value_at(slower, SECOND, "medium.peak"), 175);
}

static void the_fixed_jump_never_shows_a_larger_error_than_the_bug(void)
{
  g_autoptr(Run) buggy = play("frame-rate/jump", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("frame-rate/jump", (Take){0});
  assert_meets(fixed, 2 * SECOND, "always jump.error == 0 and fall.drift == 0");
  assert_meets(buggy, 2 * SECOND, "finally jump.error == 10");
  assert_near(lowest(buggy, SECOND, "fall.drift"), -20);
}

static void a_tap_between_two_frames_still_jumps_once(void)
{
  g_autoptr(Run) run = play("frame-rate/jump", (Take){.input = "1 press space\n2 release space"});
  assert_each(run, SECOND, "peak", 150, 150, 150);
  assert_meets(run, 3 * SECOND, "never tick > 760 and player.y != ground");
}

static void a_key_tapped_between_frames_is_pressed_for_one_update(void)
{
  Computer computer = {.tapped = KEY_BIT(KEY_DOWN)};
  Input first = computer_take_input(&computer, (Input){0});
  Input second = computer_take_input(&computer, first);
  g_assert_true(first.pressed.down && first.held.down);
  g_assert_false(second.pressed.down);
}

static void one_long_frame_goes_through_the_wall(void)
{
  const int thaw = SECOND + 216;
  g_autoptr(Run) buggy = play("frame-rate/lag", (Take){.buggy = true});
  assert_each(buggy, thaw - 1, "x", 300, 300, 300);
  assert_each(buggy, thaw, "dt", 0.3, 0.3, 0.3);
  assert_each(buggy, thaw, "x", 300 + 72, 300 + 72, 300 + 72);

  g_autoptr(Run) fixed = play("frame-rate/lag", (Take){0});
  assert_each(fixed, thaw, "x", 300 + 12, 300 + 12, 300 + 12);
  assert_each(fixed, 4 * SECOND, "x", 318, 318, 318);

  g_autoptr(Run) smooth = play("frame-rate/lag", (Take){.buggy = true, .set = "lag.length=0"});
  assert_near(value_at(smooth, 24, "slow.x"), 60 + 8);
  assert_meets(smooth, 4 * SECOND, "always through == 0");
}

static void whole_pixels_make_left_faster_than_right(void)
{
  g_autoptr(Run) buggy = play("frame-rate/integers", (Take){.buggy = true});
  assert_each(buggy, SECOND, "x", 275 + 90, 275 + 60, 275);
  assert_near(value_at(buggy, SECOND + 5, "fast.x"), 274);
  assert_each(buggy, 2 * SECOND, "x", 275 + 90 - 120, 275 + 60 - 120, 275 - 144);

  g_autoptr(Run) fixed = play("frame-rate/integers", (Take){0});
  assert_near(value_at(fixed, 5, "fast.x"), 275.6944);
  assert_each(fixed, 2 * SECOND, "x", 275, 275, 275);
}

static void a_fixed_step_gives_every_computer_the_same_game(void)
{
  g_autoptr(Run) run = play("frame-rate/fixed-step", (Take){0});
  assert_each(run, SECOND, "peak", 155, 155, 155);

  for (guint32 seed = 1; seed <= 100; seed++) {
    g_autoptr(Run) any = play_at_random("frame-rate/fixed-step", seed, 1);
    g_autofree char *set =
      g_strdup_printf("medium.fps=%d update.rate=%d", (int)value_at(any, 0, "medium.fps"),
                      (int)value_at(any, 0, "update.rate"));
    g_autoptr(Run) jump = play("frame-rate/fixed-step", (Take){.set = set});
    assert_meets(
      jump, SECOND,
      "finally slow.peak >= 150 and slow.peak == medium.peak and slow.peak == fast.peak");
  }
}

static void saving_up_loses_no_time(void)
{
  g_autoptr(Run) run = play("frame-rate/savings", (Take){0});
  for (int sweep = 1; sweep <= 100; sweep++)
    assert_near(value_at(run, 120 * sweep, "clock.error"), 0);
}

static void the_limits_of_every_clock_are_honoured(void)
{
  g_autoptr(Run) fastest = play("frame-rate/frames", (Take){.set = "slow.fps=1 fast.fps=720"});
  assert_each(fastest, 2 * SECOND, "frames", 2, 120, 1440);

  const char *hardest = "slow.fps=1 update.rate=720 lag.length=2000 lag.every=2.99";
  g_autoptr(Run) saving = play("frame-rate/savings", (Take){.set = hardest});
  assert_meets(saving, 20 * SECOND, "always clock.error == 0");

  g_autoptr(Run) stuck = play("frame-rate/frames", (Take){.set = "lag.length=1500"});
  assert_each(stuck, 5 * SECOND, "frames", 30, 60, 144);
}

static void the_fixes_hold_whatever_the_sliders(void)
{
  for (guint32 seed = 1; seed <= 100; seed++) {
    g_autoptr(Run) running = play_at_random("frame-rate/integers", seed, 3 * SECOND);
    assert_meets(running, 3 * SECOND, "always run.error == 0");
    g_autoptr(Run) lagging = play_at_random("frame-rate/lag", seed, 6 * SECOND);
    assert_meets(lagging, 6 * SECOND, "always through == 0");
    g_autoptr(Run) jumping = play_at_random("frame-rate/jump", seed, 3 * SECOND);
    assert_meets(jumping, 3 * SECOND, "always player.y <= ground and player.y >= 58.75");
  }
}

static void standing_still_loses_three_lives_and_space_starts_again(void)
{
  g_autoptr(Run) run = play("frame-rate/coins", (Take){.input = "21601 press space"});
  int first_hit = first_tick(run, 30 * SECOND, "lives == 2");
  int second_hit = first_tick(run, 30 * SECOND, "lives == 1");
  g_assert_cmpint(second_hit - first_hit, >=, 3 * SECOND / 2);
  assert_meets(run, 30 * SECOND, "finally lives == 0 and score == 0");
  assert_near(value_at(run, 30 * SECOND + 12, "lives"), 3);
}

static void landing_on_a_barrel_scores_and_bounces(void)
{
  int stomps = 0;
  for (guint32 seed = 1; seed <= 20; seed++) {
    g_autoptr(Run) run = play("frame-rate/coins", (Take){.input = "1 press space", .seed = seed});
    int tick = first_tick(run, 20 * SECOND, "score == 1");
    if (tick < 0)
      continue;
    assert_near(value_at(run, tick, "player.vy"), -480);
    assert_near(value_at(run, tick, "coin.x"), 400);
    stomps++;
  }
  g_assert_cmpint(stomps, >=, 10);
}

static void the_game_stays_on_the_screen_whatever_the_sliders(void)
{
  for (guint32 seed = 1; seed <= 60; seed++) {
    g_autoptr(Run) run = play_at_random("frame-rate/play", seed, 20 * SECOND);
    assert_meets(run, 20 * SECOND,
                 "always player.x >= 12 and player.x <= 538 and player.y <= ground and "
                 "player.y > 0 and coin.x >= 55 and coin.x <= 495");
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(each_computer_draws_its_own_number_of_frames);
  TEST(moving_per_frame_makes_speed_follow_the_computer);
  TEST(delta_time_alone_leaves_jumps_uneven);
  TEST(the_fixed_jump_never_shows_a_larger_error_than_the_bug);
  TEST(a_tap_between_two_frames_still_jumps_once);
  TEST(a_key_tapped_between_frames_is_pressed_for_one_update);
  TEST(one_long_frame_goes_through_the_wall);
  TEST(whole_pixels_make_left_faster_than_right);
  TEST(a_fixed_step_gives_every_computer_the_same_game);
  TEST(saving_up_loses_no_time);
  TEST(the_limits_of_every_clock_are_honoured);
  TEST(the_fixes_hold_whatever_the_sliders);
  TEST(standing_still_loses_three_lives_and_space_starts_again);
  TEST(landing_on_a_barrel_scores_and_bounces);
  TEST(the_game_stays_on_the_screen_whatever_the_sliders);
  return g_test_run();
}
