#include "tutor/sliders.h"

#include "store/setup.h"
#include "tutor/inner.h"

static bool sets_only_size(const Tutor *tutor, const Slider *slider)
{
  return scene_quantity(tutor->lesson->scene, slider->quantity)->keeps_direction &&
         slider->range.low >= 0;
}

static double handle_in(const Tutor *tutor, const State *state, const Slider *slider)
{
  double value = state->handles[slider->quantity];
  return sets_only_size(tutor, slider) ? fabs(value) : value;
}

double tutor_slider_value(const Tutor *tutor, const Slider *slider)
{
  return handle_in(tutor, &tutor_first_shown(tutor)->now, slider);
}

static double slider_start(const Tutor *tutor, const Slider *slider)
{
  State start;
  step_start(tutor->step, NULL, &start);
  return handle_in(tutor, &start, slider);
}

static void change_value(Tutor *tutor, EventKind kind, Setting setting)
{
  /* A drag, or a slider's last notch, can overshoot. */
  setting.value =
    quantity_nearest_allowed(scene_quantity(tutor->lesson->scene, setting.quantity), setting.value);
  steering_branch(tutor);
  tutor->steering.acted = true;
  steering_add(tutor, event_value(tutor->clock.tick + 1, kind, setting.quantity, setting.value));
}

static void slide(Tutor *tutor, const Slider *slider, double value)
{
  bool needs_sign = scene_quantity(tutor->lesson->scene, slider->quantity)->keeps_direction &&
                    !sets_only_size(tutor, slider);
  change_value(tutor, needs_sign ? EVENT_PUT : EVENT_SET,
               (Setting){.quantity = slider->quantity, .value = value});
}

void tutor_slide(Tutor *tutor, const Slider *slider, double value)
{
  tutor->steering.moved[slider->quantity] = true;
  tutor->steering.only_shows = false;
  slide(tutor, slider, value);
  setup_keep_slider(tutor->progress, tutor->step, slider, &value);
  clock_settle(tutor);
}

void tutor_reset_sliders(Tutor *tutor)
{
  for (guint i = 0; i < tutor->step->sliders->len; i++) {
    const Slider *slider = &g_array_index(tutor->step->sliders, Slider, i);
    if (tutor_slider_value(tutor, slider) != slider_start(tutor, slider))
      slide(tutor, slider, slider_start(tutor, slider));
    tutor->steering.moved[slider->quantity] = false;
    setup_keep_slider(tutor->progress, tutor->step, slider, NULL);
  }
  clock_settle(tutor);
}

void tutor_hold_slider(Tutor *tutor, bool held)
{
  tutor->steering.dragging = held;
  clock_settle(tutor);
}

void tutor_put(Tutor *tutor, const Setting *settings, int count)
{
  for (int i = 0; i < count; i++)
    change_value(tutor, EVENT_PUT, settings[i]);
  clock_settle(tutor);
}

void sliders_start_at(Tutor *tutor, const Slider *slider, double value)
{
  State start;
  step_start(tutor->step, NULL, &start);
  Setting setting = {.quantity = slider->quantity, .value = value};
  if (sets_only_size(tutor, slider))
    setting.value = copysign(value, start.handles[slider->quantity]);
  g_array_append_val(tutor->variation.settings, setting);
  tutor->steering.moved[slider->quantity] = true;
}

void sliders_carry_over(Tutor *tutor)
{
  g_array_set_size(tutor->variation.settings, 0);
  for (guint i = 0; i < tutor->step->sliders->len; i++) {
    const Slider *slider = &g_array_index(tutor->step->sliders, Slider, i);
    if (tutor->steering.moved[slider->quantity])
      sliders_start_at(tutor, slider, tutor_slider_value(tutor, slider));
  }
}
