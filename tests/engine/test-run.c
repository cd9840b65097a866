#include "engine/body.h"
#include "lesson/cases.h"
#include "support/play.h"

#include <string.h>

enum {
  TICKS = 2100, /* past two snapshots */
};

static void assert_same_bits(const State *a, const State *b, const Step *step)
{
  if (memcmp((const void *)a, (const void *)b, a->size) != 0)
    g_error("%s/%s differs at tick %d", step->lesson->id, step->id, a->tick);
}

/* Random keys, pointer and slider moves. */
static GArray *busy_events(const Step *step, Random *random)
{
  Controls controls = machine_controls(&step->machine);
  GArray *events = random_events(
    step->machine.scene,
    (RandomInput){.keys = controls.keys, .pointer = controls.pointer, .blur = true}, TICKS, random);
  for (guint i = 0; i < 3 * step->sliders->len; i++) {
    Slider slider = g_array_index(step->sliders, Slider, i / 3);
    double value = random_between(random, slider.range.low, slider.range.high);
    events_add(events,
               event_value(1 + random_below(random, TICKS), EVENT_SET, slider.quantity, value));
  }
  return events;
}

static void check_seeking(const Step *step, Version version, const Variation *variation,
                          Random *random)
{
  /* The forward run uses no Run at all, so that snapshots are tested against something else. */
  g_autoptr(GPtrArray) forward = g_ptr_array_new_with_free_func(g_free);
  Machine machine = step_machine(step, version, variation);
  State state;
  step_start(step, variation, &state);
  Batch batch = {.ticks = 1,
                 .events = (Event *)variation->events->data,
                 .event_count = (int)variation->events->len};
  for (int tick = 0; tick <= TICKS; tick++) {
    g_assert_true(machine_advance(&machine, &state, &batch, NULL));
    g_ptr_array_add(forward, g_memdup2(&state, state.size));
  }

  g_autoptr(Run) run = step_run(step, version, variation);
  bool every_tick = step->free_play;
  for (int tick = TICKS; tick >= 0; tick -= every_tick ? 1 : 97) {
    g_assert_true(run_seek(run, tick, &state, NULL));
    assert_same_bits(&state, forward->pdata[tick], step);
  }
  for (int i = 0; i < 40; i++) {
    TickLog log;
    int tick = random_below(random, TICKS + 1);
    g_assert_true(run_explain(run, tick, &state, &log, NULL));
    assert_same_bits(&state, forward->pdata[tick], step);
  }
}

static void check_step(const Step *step)
{
  Random random = {g_str_hash(step->id)};
  Variation variation = {.seed = 7, .events = busy_events(step, &random)};
  for (Version version = step->bug ? 0 : VERSION_FIXED; version < VERSION_COUNT; version++)
    check_seeking(step, version, &variation, &random);
  variation_clear(&variation);
}

static void seeking_any_tick_of_any_step_gives_the_bits_of_the_forward_run(void)
{
  for_each_step(check_step);
}

static void another_seed_gives_another_run(void)
{
  g_autoptr(Run) first = play("angles/serve", (Take){.seed = 1});
  g_autoptr(Run) second = play("angles/serve", (Take){.seed = 2});
  g_assert_cmpfloat(value_at(first, 0, "ball.angle"), !=, value_at(second, 0, "ball.angle"));
}

static void a_slider_sets_the_size_and_keeps_the_direction(void)
{
  g_autoptr(Run) run =
    play("bounce/walls", (Take){.input = "60 set ball.vx 0\n61 set ball.vx 2\n70 put ball.vx 3"});
  g_assert_cmpfloat(value_at(run, 59, "ball.vx"), ==, -5);
  g_assert_cmpfloat(value_at(run, 61, "ball.vx"), ==, -2);
  g_assert_cmpfloat(value_at(run, 70, "ball.vx"), ==, 3);
}

static Point halfway_to(Run *run, int tick)
{
  const Scene *scene = run_machine(run)->scene;
  State before;
  State after;
  State blend;
  g_assert_true(run_seek(run, tick - 1, &before, NULL) && run_seek(run, tick, &after, NULL));
  state_blend(&blend, scene, &before, &after, 0.5);
  return body_place(scene, &blend);
}

static void the_ball_glides_between_ticks_but_never_across_a_serve(void)
{
  g_autoptr(Run) moving = play("bounce/move", (Take){0});
  g_assert_cmpfloat(halfway_to(moving, 1).x, ==, 277.5);

  g_autoptr(Run) serving = play("angles/serve", (Take){0});
  g_assert_cmpfloat(halfway_to(serving, first_tick(serving, 300, "serve.count == 2")).x, ==, 275);
}

static void only_one_pointer_event_is_kept_for_a_tick(void)
{
  g_autoptr(GArray) events = events_new();
  events_add(events, event_pointer(5, (Point){1, 2}));
  events_add(events, event_key(5, EVENT_PRESS, KEY_UP));
  events_add(events, event_pointer(5, (Point){3, 4.5}));
  g_assert_cmpuint(events->len, ==, 2);
  g_assert_cmpfloat(event_point(&g_array_index(events, Event, 1)).y, ==, 4.5);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(seeking_any_tick_of_any_step_gives_the_bits_of_the_forward_run);
  TEST(another_seed_gives_another_run);
  TEST(a_slider_sets_the_size_and_keeps_the_direction);
  TEST(the_ball_glides_between_ticks_but_never_across_a_serve);
  TEST(only_one_pointer_event_is_kept_for_a_tick);
  return g_test_run();
}
