#include "support/play.h"

static void a_tap_is_one_press_event(void)
{
  g_autoptr(Run) run = play("keys/events", (Take){0});
  assert_meets(run, 180, "finally presses == 3 and player.x == 280 and player.y == 160");
}

static void a_held_key_repeats_at_31_and_every_second_tick_after(void)
{
  g_autoptr(Run) run = play("keys/repeat", (Take){.buggy = true});
  for (int tick = 1; tick <= 90; tick++) {
    bool event = tick == 1 || (tick >= 31 && tick <= 59 && tick % 2 == 1);
    g_assert_cmpfloat(value_at(run, tick, "player.dx"), ==, event ? 5 : 0);
  }
  assert_meets(run, 60, "finally player.x == 280 and presses == 16");
}

static void only_the_bug_depends_on_the_computer(void)
{
  const char *other = "repeat.delay=350 repeat.rate=60";
  g_autoptr(Run) buggy = play("keys/repeat", (Take){.buggy = true, .set = other});
  g_autoptr(Run) fixed = play("keys/repeat", (Take){0});
  g_autoptr(Run) fixed_elsewhere = play("keys/repeat", (Take){.set = other});
  assert_meets(buggy, 60, "finally player.x == 400 and presses == 40");
  g_assert_cmpfloat(value_at(fixed, 60, "player.x"), ==, 500);
  g_assert_cmpfloat(value_at(fixed_elsewhere, 60, "player.x"), ==, 500);
}

static void the_fastest_repeat_is_honoured_in_slow_motion(void)
{
  const char *set = "repeat.delay=0 repeat.rate=1000 tick.rate=2";
  g_autoptr(Run) run = play("keys/hold", (Take){.set = set, .input = "1 press right"});
  assert_near(value_at(run, 4, "presses") - value_at(run, 2, "presses"), 1000);
}

static void only_the_last_key_repeats(void)
{
  g_autoptr(Run) run =
    play("keys/hold", (Take){.input = "1 press right\n2 press up\n41 release up"});
  assert_meets(run, 200, "finally player.x == 205 and player.y == 170");
}

static void a_tap_within_one_tick_counts_once(void)
{
  g_autoptr(Run) run =
    play("keys/pause", (Take){.input = "1 press up\n1 release up\n5 press p\n5 release p"});
  assert_meets(run, 60, "finally player.y == 195 and paused == 1 and held.count == 0");
}

static void a_stray_release_removes_the_last_key(void)
{
  g_autoptr(Run) buggy = play("keys/release", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("keys/release", (Take){0});
  assert_meets(buggy, 19, "finally held.count == 1 and player.dx == 0 and player.dy == -5");
  assert_meets(fixed, 19, "finally held.count == 2 and player.dx == 5 and player.dy == -5");
}

static void repeats_put_the_lost_key_back(void)
{
  g_autoptr(Run) run = play("keys/release", (Take){.buggy = true, .set = "repeat.rate=30"});
  g_assert_cmpfloat(value_at(run, 19, "held.missing"), ==, 1);
  g_assert_cmpfloat(value_at(run, 24, "held.missing"), ==, 0);
}

static void the_pause_switches_on_every_tick_or_only_once(void)
{
  g_autoptr(Run) buggy = play("keys/pause", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("keys/pause", (Take){.input = "1 press p"});
  assert_meets(buggy, 100, "finally pause.toggles == 12 and paused == 0");
  assert_meets(fixed, 200, "never tick >= 1 and paused == 0");
}

static void losing_the_focus_leaves_a_key_stuck(void)
{
  g_autoptr(Run) buggy = play("keys/focus", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("keys/focus", (Take){0});
  g_assert_cmpfloat(value_at(buggy, 100, "player.x"), ==, 700);
  g_assert_cmpfloat(value_at(fixed, 100, "player.x"), ==, 320);
}

static void only_a_tap_on_the_stuck_key_frees_it(void)
{
  const char *input = "1 press right\n5 blur\n10 press click\n12 release click\n"
                      "20 press left\n25 release left\n40 press right\n45 release right";
  g_autoptr(Run) run = play("keys/focus", (Take){.buggy = true, .input = input});
  g_assert_cmpfloat(value_at(run, 22, "player.dx"), ==, 0);
  g_assert_cmpint(first_tick(run, 100, "tick > 0 and held.count == 0"), ==, 45);
}

static void two_keys_give_7_07_until_normalised(void)
{
  g_autoptr(Run) buggy = play("keys/diagonal", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("keys/diagonal", (Take){0});
  assert_near(value_at(buggy, 28, "player.speed"), 7.071);
  assert_near(value_at(buggy, 28, "player.pace"), 1.414);
  assert_near(value_at(fixed, 28, "player.speed"), 5);
}

static void a_coin_is_collected_when_the_circles_touch(void)
{
  g_autoptr(Run) run = play("keys/coins", (Take){.set = "coin.y=200", .input = "1 press right"});
  g_assert_cmpfloat(value_at(run, first_tick(run, 60, "score == 1"), "player.x"), ==, 360);
}

static void coins_stay_within_a_smaller_field(void)
{
  const char *set = "width=200 height=150 coin.radius=1000";
  g_autoptr(Run) run = play("keys/coins", (Take){.set = set});
  assert_meets(run, 200, "never tick >= 1 and coin.x > 170");
  assert_meets(run, 200, "never tick >= 1 and coin.y > 120");
}

static void a_spark_ends_the_last_life_and_space_starts_again(void)
{
  g_autoptr(Run) run =
    play("keys/play", (Take){.set = "lives=1 coin.x=200 coin.y=200", .input = "20000 press space"});
  assert_meets(run, 19999, "finally lives == 0 and score == 1");
  assert_meets(run, 20000, "finally lives == 3 and score == 0 and score.best == 1");
}

static void the_game_obeys_the_keys_whatever_the_sliders(void)
{
  for (guint32 seed = 1; seed <= 200; seed++) {
    g_autoptr(Run) run = play_at_random("keys/play", seed, 600);
    assert_meets(run, 600, "always held.missing == 0 and held.stuck == 0 and player.pace <= 1");
    assert_meets(run, 600, "always pause.toggles == pause.presses and lives >= 0");
    assert_meets(run, 600, "always player.x >= player.radius and player.x < 550");
    assert_meets(run, 600, "always player.y >= player.radius and player.y < 400");
  }
}

static void wild_values_are_survived(void)
{
  const char *set = "held.count=1000000 score=1000000 lives=1000000 repeat.delay=-1e300 "
                    "repeat.rate=1e300 coin.radius=1e300";
  g_autoptr(Run) run = play("keys/play", (Take){.wild = set});
  assert_meets(run, 100, "always held.count <= 6 and score > 0");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_tap_is_one_press_event);
  TEST(a_held_key_repeats_at_31_and_every_second_tick_after);
  TEST(only_the_bug_depends_on_the_computer);
  TEST(the_fastest_repeat_is_honoured_in_slow_motion);
  TEST(only_the_last_key_repeats);
  TEST(a_tap_within_one_tick_counts_once);
  TEST(a_stray_release_removes_the_last_key);
  TEST(repeats_put_the_lost_key_back);
  TEST(the_pause_switches_on_every_tick_or_only_once);
  TEST(losing_the_focus_leaves_a_key_stuck);
  TEST(only_a_tap_on_the_stuck_key_frees_it);
  TEST(two_keys_give_7_07_until_normalised);
  TEST(a_coin_is_collected_when_the_circles_touch);
  TEST(coins_stay_within_a_smaller_field);
  TEST(a_spark_ends_the_last_life_and_space_starts_again);
  TEST(the_game_obeys_the_keys_whatever_the_sliders);
  TEST(wild_values_are_survived);
  return g_test_run();
}
