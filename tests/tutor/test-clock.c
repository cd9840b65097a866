#include "learner.h"

#include <string.h>

static void a_second_is_thirty_ticks_at_any_frame_rate(void)
{
  for (int rate = 20; rate <= 144; rate += 31) {
    g_autoptr(Tutor) tutor = learner_at("bounce/repeats");
    for (int frame = 0; frame < 10 * rate; frame++)
      play_pass_time(tutor->play, 1.0 / rate);
    /* The picture glides toward the latest tick, so that one is computed ahead. */
    assert_near(tutor->play->clock.tick - 1 + play_share(tutor->play), 300);
  }
}

static void a_stall_is_skipped_not_raced_through(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/repeats");
  play_pass_time(tutor->play, 60);
  g_assert_cmpint(tutor->play->clock.tick, ==, 4);
  play_set_speed(tutor->play, 0.25);
  frames(tutor, 244);
  g_assert_cmpint(tutor->play->clock.tick, ==, 34);
}

static void a_paused_slider_shows_at_once_and_moves_the_look_ahead(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/repeats");
  play_to(tutor, 40);
  slide(tutor, "ball.vx", 1);
  g_assert_cmpfloat(now(tutor, "ball.vx"), ==, -1);
  g_assert_cmpfloat(play_slider_value(tutor->play, slider_for(tutor, "ball.vx")), ==, 1);

  Samples ahead = track_ahead(play_first_shown(tutor->play));
  g_assert_cmpint(ahead.count, ==, 90);
  double foreseen = samples_at(&ahead, 130, 0);
  g_assert_cmpfloat(foreseen, ==, now(tutor, "ball.x") - 90);
  play_to(tutor, 130);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, foreseen);
}

static void rewinding_takes_the_sliders_back_and_acting_there_branches(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/repeats");
  play_to(tutor, 10);
  slide(tutor, "ball.vx", 2);
  play_to(tutor, 20);
  play_seek(tutor->play, 5);
  g_assert_cmpfloat(play_slider_value(tutor->play, slider_for(tutor, "ball.vx")), ==, 8);
  play_seek(tutor->play, 20);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 275 + 80 + 20);

  play_seek(tutor->play, 5);
  slide(tutor, "ball.vy", 0);
  g_assert_cmpint(tutor->play->clock.end, ==, 5);
  play_seek(tutor->play, 20);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 275 + 160);
  g_assert_cmpfloat(now(tutor, "ball.y"), ==, 240);
}

static void a_restart_keeps_the_sliders_and_a_reset_does_not(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/repeats");
  play_to(tutor, 40);
  slide(tutor, "ball.vx", 3);
  play_restart(tutor->play);
  g_assert_cmpfloat(now(tutor, "ball.vx"), ==, 3);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 275);
  play_reset_sliders(tutor->play);
  play_restart(tutor->play);
  g_assert_cmpfloat(now(tutor, "ball.vx"), ==, 8);
}

static void a_step_loops_with_the_learners_values(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/move");
  play_resume(tutor->play);
  slide(tutor, "ball.vx", -2);
  frames(tutor, 2 * 55 + 20);
  g_assert_cmpint(tutor->play->clock.tick, <, 15);
  g_assert_cmpfloat(now(tutor, "ball.x"), ==, 275 - 2 * tutor->play->clock.tick);
}

static void held_keys_rewind_but_do_not_stick_in_a_branch(void)
{
  g_autoptr(Tutor) tutor = learner_at("keys/diagonal");
  play_press(tutor->play, KEY_LEFT);
  play_to(tutor, 20);
  play_release(tutor->play, KEY_LEFT);
  play_to(tutor, 30);
  play_seek(tutor->play, 10);
  g_assert_true(
    state_input(&play_first_shown(tutor->play)->now, tutor->step->machine.scene)->held.left);
  double x = now(tutor, "player.x");

  play_press(tutor->play, KEY_UP);
  play_to(tutor, 15);
  g_assert_cmpfloat(now(tutor, "player.x"), ==, x);
}

static void going_back_before_a_takeover_brings_the_demo_back(void)
{
  g_autoptr(Tutor) tutor = learner_at("keys/repeat");
  play_to(tutor, 20);
  play_press(tutor->play, KEY_UP);
  play_to(tutor, 30);
  g_assert_false(play_demo_is_playing(tutor->play));
  play_seek(tutor->play, 10);
  slide(tutor, "repeat.rate", 30);
  g_assert_true(play_demo_is_playing(tutor->play));
  play_seek(tutor->play, 60);
  g_assert_cmpfloat(now(tutor, "player.x"), ==, 280);
}

static void check_against_a_fresh_run(const Step *step)
{
  if (!step->bug && !step->free_play)
    return;
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  tutor_open(tutor, step);
  play_resume(tutor->play);
  Random random = {g_str_hash(step->id)};
  for (int round = 0; round < 150; round++)
    do_anything(tutor, &random);

  play_set_mode(tutor->play, MODE_BOTH);
  play_seek(tutor->play, random_below(&random, MAX(tutor->play->clock.end, 1)));
  if (tutor->play->clock.tick == tutor->play->clock.end)
    play_seek(tutor->play, tutor->play->clock.end + 1);
  for (Version version = step->bug ? 0 : VERSION_FIXED; version < VERSION_COUNT; version++) {
    Variation variation = play_variation(tutor->play, version);
    g_autoptr(Track) fresh = track_new(step_piece(step), version, &variation);
    const Track *lived = tutor->play->tracks[version];
    g_assert_true(track_go(fresh, tutor->play->clock.tick, NULL));
    size_t size = fresh->now.size;
    g_assert_cmpmem(&lived->now, size, &fresh->now, size);

    Samples expected = track_behind(fresh);
    Samples kept = track_behind(lived);
    for (int tick = expected.first_tick;
         step->machine.scene->body.x && tick <= tutor->play->clock.tick; tick++)
      g_assert_true(numbers_match(samples_at(&kept, tick, 0), samples_at(&expected, tick, 0)));
  }
}

static void whatever_the_learner_does_the_run_is_that_of_its_events(void)
{
  for_each_step(check_against_a_fresh_run);
}

static void check_first_difference(const Step *step)
{
  if (!step->bug)
    return;
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  tutor_open(tutor, step);
  play_set_mode(tutor->play, MODE_BOTH);
  const Difference *difference = &tutor->play->difference;
  if (difference->tick == NEVER_TICK || difference->count == 0 ||
      difference->feature != step->bug->feature)
    g_error("%s/%s: the first difference is not its bug's", step->lesson->id, step->id);
}

static void every_bug_has_a_first_difference_in_its_own_feature(void)
{
  for_each_step(check_first_difference);
}

static void the_first_difference_follows_the_sliders(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  play_set_mode(tutor->play, MODE_BOTH);
  g_assert_cmpint(tutor->play->difference.tick, ==, 37);
  slide(tutor, "ball.radius", 30);
  g_assert_cmpint(tutor->play->difference.tick, ==, 32);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_second_is_thirty_ticks_at_any_frame_rate);
  TEST(a_stall_is_skipped_not_raced_through);
  TEST(a_paused_slider_shows_at_once_and_moves_the_look_ahead);
  TEST(rewinding_takes_the_sliders_back_and_acting_there_branches);
  TEST(a_restart_keeps_the_sliders_and_a_reset_does_not);
  TEST(a_step_loops_with_the_learners_values);
  TEST(held_keys_rewind_but_do_not_stick_in_a_branch);
  TEST(going_back_before_a_takeover_brings_the_demo_back);
  TEST(whatever_the_learner_does_the_run_is_that_of_its_events);
  TEST(every_bug_has_a_first_difference_in_its_own_feature);
  TEST(the_first_difference_follows_the_sliders);
  return g_test_run();
}
