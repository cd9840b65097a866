/* A tutor worked as a learner would work it, with no window. */
#pragma once

#include "play/clock.h"
#include "play/runs.h"
#include "play/sliders.h"
#include "play/steering.h"
#include "support/play.h"
#include "support/program.h"
#include "tutor/keeping.h"
#include "tutor/replay-jobs.h"
#include "tutor/steps.h"

static inline Tutor *learner_at(const char *step)
{
  Tutor *tutor = tutor_new(NULL);
  tutor_open(tutor, course_step(step));
  return tutor;
}

static inline void save_replay(Tutor *tutor, const char *path)
{
  Replay replay = tutor_record(tutor);
  play_save_replay(tutor->play, &replay, path, (WhenSaved){0});
  play_wait(tutor->play);
}

static inline double now(const Tutor *tutor, const char *quantity)
{
  const Scene *scene = tutor->step->machine.scene;
  int index = scene_find_quantity(scene, quantity, NULL);
  g_assert_cmpint(index, >=, 0);
  return state_get(&play_first_shown(tutor->play)->now, scene, index);
}

static inline double tick_rate(const Tutor *tutor)
{
  return state_tick_rate(&play_first_shown(tutor->play)->now, tutor->step->machine.scene);
}

/* So many frames at 60 a second. */
static inline void frames(Tutor *tutor, int count)
{
  for (int i = 0; i < count; i++)
    play_pass_time(tutor->play, 1.0 / 60);
}

static inline void play_to(Tutor *tutor, int tick)
{
  play_resume(tutor->play);
  for (int guard = 0; tutor->play->clock.tick < tick; guard++) {
    g_assert_cmpint(guard, <, 1000000);
    play_pass_time(tutor->play, 0.5 / tick_rate(tutor));
  }
  play_pause(tutor->play);
}

static inline const Slider *slider_for(const Tutor *tutor, const char *quantity)
{
  const Slider *slider =
    step_slider(tutor->step, scene_find_quantity(tutor->step->machine.scene, quantity, NULL));
  g_assert_nonnull(slider);
  return slider;
}

static inline void slide(Tutor *tutor, const char *quantity, double value)
{
  play_slide(tutor->play, slider_for(tutor, quantity), value);
}

/* One seeded act out of all that a learner can do to a run. */
static inline void do_anything(Tutor *tutor, Random *random)
{
  const Step *step = tutor->step;
  Key key = random_below(random, KEY_ENTER);
  int choice = random_below(random, 10);
  if (choice < 2 && step->sliders->len > 0) {
    const Slider *slider =
      &g_array_index(step->sliders, Slider, random_below(random, (int)step->sliders->len));
    Range range = slider->range;
    play_slide(tutor->play, slider,
               range.low + range.step *
                             floor(random_between(random, 0, range.high - range.low) / range.step));
  } else if (choice < 4 && play_controls(tutor->play).keys & KEY_BIT(key)) {
    (tutor->play->steering.held & KEY_BIT(key) ? play_release : play_press)(tutor->play, key);
  } else if (choice < 6) {
    play_point(tutor->play, (Point){random_between(random, 0, 550), 400 * (double)key / KEY_ENTER});
  } else if (choice < 7 && step->bug) {
    play_set_mode(tutor->play, random_below(random, MODE_COUNT));
  } else if (choice < 8 && random_chance(random, 0.2)) {
    play_seek(tutor->play, random_below(random, tutor->play->clock.end + 1));
    play_resume(tutor->play);
  }
  frames(tutor, random_below(random, 12));
}
