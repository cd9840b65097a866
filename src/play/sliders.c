#include "play/sliders.h"

#include "play/present.h"
#include "play/steering.h"

static bool sets_only_size(const Play *play, const Slider *slider)
{
  return scene_quantity(play->scene, slider->quantity)->keeps_direction && slider->range.low >= 0;
}

static double handle_in(const Play *play, const State *state, const Slider *slider)
{
  double value = state->handles[slider->quantity];
  return sets_only_size(play, slider) ? fabs(value) : value;
}

double play_slider_value(const Play *play, const Slider *slider)
{
  return handle_in(play, &play_first_shown(play)->now, slider);
}

static double slider_start(const Play *play, const Slider *slider)
{
  State start;
  piece_start(&play->piece, NULL, &start);
  return handle_in(play, &start, slider);
}

static void change_value(Play *play, EventKind kind, Setting setting)
{
  /* A drag, or a slider's last notch, can overshoot. */
  setting.value =
    quantity_nearest_allowed(scene_quantity(play->scene, setting.quantity), setting.value);
  steering_change_value(play,
                        event_value(play->clock.tick + 1, kind, setting.quantity, setting.value));
}

static void slide(Play *play, const Slider *slider, double value)
{
  bool needs_sign =
    scene_quantity(play->scene, slider->quantity)->keeps_direction && !sets_only_size(play, slider);
  change_value(play, needs_sign ? EVENT_PUT : EVENT_SET,
               (Setting){.quantity = slider->quantity, .value = value});
}

void play_slide(Play *play, const Slider *slider, double value)
{
  play->steering.moved[slider->quantity] = true;
  play->steering.only_shows = false;
  slide(play, slider, value);
  play_emit(play, PLAY_SLID, slider, &value);
  play_settle(play);
}

void play_reset_sliders(Play *play)
{
  for (guint i = 0; i < play->piece.sliders->len; i++) {
    const Slider *slider = &g_array_index(play->piece.sliders, Slider, i);
    if (play_slider_value(play, slider) != slider_start(play, slider))
      slide(play, slider, slider_start(play, slider));
    play->steering.moved[slider->quantity] = false;
    play_emit(play, PLAY_SLID, slider, NULL);
  }
  play_settle(play);
}

void play_hold_slider(Play *play, bool held)
{
  play->steering.dragging = held;
  play_settle(play);
}

void play_put(Play *play, const Setting *settings, int count)
{
  for (int i = 0; i < count; i++)
    change_value(play, EVENT_PUT, settings[i]);
  play_settle(play);
}

void play_start_slider_at(Play *play, const Slider *slider, double value)
{
  State start;
  piece_start(&play->piece, NULL, &start);
  Setting setting = {.quantity = slider->quantity, .value = value};
  if (sets_only_size(play, slider))
    setting.value = copysign(value, start.handles[slider->quantity]);
  g_array_append_val(play->variation.settings, setting);
  play->steering.moved[slider->quantity] = true;
}

void sliders_carry_over(Play *play)
{
  g_array_set_size(play->variation.settings, 0);
  for (guint i = 0; i < play->piece.sliders->len; i++) {
    const Slider *slider = &g_array_index(play->piece.sliders, Slider, i);
    if (play->steering.moved[slider->quantity])
      play_start_slider_at(play, slider, play_slider_value(play, slider));
  }
}
