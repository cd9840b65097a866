/* Free play inherits its sliders, and a range that suited an earlier step may not suit it. */
#include "support/play.h"

static void check_start(const Step *step)
{
  const Scene *scene = step->machine.scene;
  State state;
  step_start(step, NULL, &state);
  for (guint i = 0; i < step->sliders->len; i++) {
    Slider slider = g_array_index(step->sliders, Slider, i);
    const Quantity *quantity = scene_quantity(scene, slider.quantity);
    double value = state_get(&state, scene, slider.quantity);
    if (quantity->keeps_direction && slider.range.low >= 0)
      value = fabs(value);
    if (value < slider.range.low || value > slider.range.high)
      g_test_fail_printf("%s/%s: %s starts off its slider", step->lesson->id, step->id,
                         quantity->name);
  }
}

static void every_slider_starts_within_its_range(void)
{
  for_each_step(check_start);
}

static void in_free_play_a_slider_takes_the_paddle_from_wall_to_wall(void)
{
  const Step *step = course_step("deflection/play");
  int paddle = scene_find_quantity(step->machine.scene, "left.y", NULL);
  Range range = {0};
  for (guint i = 0; i < step->sliders->len; i++)
    if (g_array_index(step->sliders, Slider, i).quantity == paddle)
      range = g_array_index(step->sliders, Slider, i).range;
  g_assert_cmpfloat(range.low, ==, 40);
  g_assert_cmpfloat(range.high, ==, 360);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_slider_starts_within_its_range);
  TEST(in_free_play_a_slider_takes_the_paddle_from_wall_to_wall);
  return g_test_run();
}
