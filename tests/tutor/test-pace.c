/* Work that is cut into the smallest slices comes to the same as work done at once. */
#include "learner.h"
#include "play/job.h"
#include "play/present.h"
#include "tutor/editing.h"
#include "tutor/trying.h"

static Tutor *editing_at(const Step *step, gint64 slice)
{
  Tutor *tutor = tutor_new(NULL);
  tutor->play->pace.slice = slice;
  tutor_open_in(tutor, step, MODE_BUGGY, false);
  tutor_edit(tutor, step->taught);
  play_wait(tutor->play);
  return tutor;
}

static void assert_same_samples(Samples a, Samples b, int from)
{
  g_assert_cmpint(a.first_tick + a.count, ==, b.first_tick + b.count);
  for (int tick = from; tick < a.first_tick + a.count; tick++)
    for (int column = 0; column < a.column_count; column++)
      g_assert_true(numbers_match(samples_at(&a, tick, column), samples_at(&b, tick, column)));
}

static void assert_same_show(const Tutor *whole, const Tutor *sliced)
{
  g_assert_cmpint(sliced->play->difference.tick, ==, whole->play->difference.tick);
  g_assert_cmpint(sliced->aiming.watch.next_tick, ==, whole->aiming.watch.next_tick);
  for (Version version = 0; version < VERSION_COUNT; version++) {
    const Track *a = whole->play->tracks[version];
    const Track *b = sliced->play->tracks[version];
    if (!play_shows(whole->play, version))
      continue;
    g_assert_cmpint(b->now.tick, ==, a->now.tick);
    g_assert_cmpmem(b->now.bytes, whole->play->scene->layout.size, a->now.bytes,
                    whole->play->scene->layout.size);
    assert_same_samples(track_behind(a), track_behind(b), MAX(a->now.tick - a->ticks_kept, 0));
    assert_same_samples(track_ahead(a), track_ahead(b), a->now.tick + 1);
    g_assert_cmpmem(b->findings.values, b->findings.count * sizeof(double), a->findings.values,
                    a->findings.count * sizeof(double));
  }
}

static void act(Tutor *tutor, int tick)
{
  const GArray *sliders = tutor->step->sliders;
  play_set_mode(tutor->play, MODE_BOTH);
  play_seek(tutor->play, tick);
  if (sliders->len > 0)
    play_slide(tutor->play, &g_array_index(sliders, Slider, 0),
               g_array_index(sliders, Slider, 0).range.high);
}

static int times_put_off;

static void compare_step(const Step *step)
{
  const Study *study = step_study(step);
  if (step->taught < 0 || step->free_play || step->shuffle || (study && !study->live) ||
      !(step->bug || study || step->goal))
    return;
  g_autoptr(Tutor) whole = editing_at(step, 0);
  g_autoptr(Tutor) sliced = editing_at(step, 1);
  for (const int *tick = (const int[]){1100, 900, 0}; *tick; tick++) {
    act(whole, *tick);
    act(sliced, *tick);
    times_put_off += play_lags(sliced->play);
    play_wait(sliced->play);
    g_test_message("%s/%s at %d", step->lesson->id, step->id, *tick);
    assert_same_show(whole, sliced);
  }
}

static void seeking_looking_ahead_and_comparing_come_to_the_same(void)
{
  for_each_step(compare_step);
  g_assert_cmpint(times_put_off, >, 50);
}

static void a_game_that_cannot_keep_up_goes_slower(void)
{
  g_autoptr(Tutor) tutor = editing_at(course_step("bounce/repeats"), 1);
  play_resume(tutor->play);
  for (int frame = 0; frame < 50; frame++)
    play_pass_time(tutor->play, 0.1);
  g_assert_cmpint(tutor->play->clock.tick, >=, 50);
  g_assert_cmpfloat(tutor->play->clock.tick, <, 5 * tick_rate(tutor));
}

static void leaving_a_step_ends_the_work_on_its_rules(void)
{
  g_autoptr(Tutor) tutor = editing_at(course_step("bounce/loop"), 0);
  /* Trying it out up to here would take hours. */
  tutor->play->clock.end = MAX_TICKS / 2;
  tutor_replace_draft(
    tutor, tutor->step->taught,
    "void move(Court *game) { for (int i = 0; i < 15000; i++) game->ball.y = i; }");
  g_assert_cmpint(tutor->play->jobs, ==, 1);
  tutor_open(tutor, course_step("bounce/code"));
  play_wait(tutor->play);
  g_assert_true(g_queue_is_empty(&tutor->notices));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(seeking_looking_ahead_and_comparing_come_to_the_same);
  TEST(a_game_that_cannot_keep_up_goes_slower);
  TEST(leaving_a_step_ends_the_work_on_its_rules);
  return g_test_run();
}
