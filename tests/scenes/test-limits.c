/* No value that a step accepts leads to NaN, and tick 0 has the value that was given. */
#include "engine/opening.h"
#include "support/play.h"
#include "support/program.h"

#include <math.h>
#include <string.h>

enum {
  TICKS = 40,
};

static bool is_the_same(const Quantity *quantity, double a, double b)
{
  return quantity->unit == UNIT_RADIANS ? fabs(remainder(a - b, 2 * PI)) < 1e-6 : a == b;
}

/* What goes wrong with this setting, or NULL. */
static char *fault_of(const Step *step, Version version, Setting setting)
{
  const Scene *scene = step->machine.scene;
  Variation variation = variation_new();
  g_array_append_val(variation.settings, setting);
  g_autoptr(Run) run = step_run(step, version, &variation);
  Machine machine = step_machine(step, version, &variation);
  State start;
  step_start(step, &variation, &start);
  bool accepted = opening_honours(&machine, &start, setting.quantity, -1, NULL);
  variation_clear(&variation);

  int quantities[MAX_QUANTITIES];
  Columns columns = columns_of_all(scene, quantities);
  double rows[TICKS * MAX_QUANTITIES];
  g_assert_true(run_sample(run, 0, TICKS, columns, rows, NULL));
  const Quantity *quantity = scene_quantity(scene, setting.quantity);
  if (accepted != is_the_same(quantity, rows[setting.quantity], setting.value))
    return g_strdup_printf("is %s, and starts at %g", accepted ? "accepted" : "refused",
                           rows[setting.quantity]);
  for (int i = 0; i < TICKS * columns.count; i++)
    if (!isfinite(rows[i]))
      return g_strdup_printf("makes %s %g at tick %d",
                             scene_quantity(scene, i % columns.count)->name, rows[i],
                             i / columns.count);
  return NULL;
}

static void check_quantity(const Step *step, int index, GRand *random)
{
  const Quantity *quantity = scene_quantity(step->machine.scene, index);
  Limits limits = quantity_limits(quantity);
  const double values[] = {limits.low,
                           limits.high,
                           0,
                           g_rand_double_range(random, limits.low, limits.high),
                           g_rand_double_range(random, -10, 10),
                           g_rand_double_range(random, -1000, 1000)};
  for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
    Setting setting = {.quantity = index, .value = quantity_nearest_allowed(quantity, values[i])};
    g_assert_true(quantity_accepts(quantity, setting.value, NULL));
    for (Version version = step->bug ? 0 : VERSION_FIXED; version < VERSION_COUNT; version++) {
      g_autofree char *fault = fault_of(step, version, setting);
      if (!fault)
        continue;
      g_test_message("%s/%s: %s=%g %s", step->lesson->id, step->id, quantity->name, setting.value,
                     fault);
      g_test_fail();
      return;
    }
  }
}

static void check_step(const Step *step)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(step->id));
  for (int i = 0; i < step->machine.scene->quantities->count; i++)
    if (machine_can_set(&step->machine, i, NULL))
      check_quantity(step, i, random);
}

static void every_accepted_value_is_honoured(void)
{
  for_each_built_in_step(check_step);
}

static void check_ranges(const Lesson *lesson)
{
  if (lesson->has_games)
    return;
  for (int i = 0; i < lesson->scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(lesson->scene, i);
    GError *error = NULL;
    if (quantity->kind != MEASURE && quantity_accepts(quantity, quantity->initial, &error) &&
        quantity->range.step > 0 && quantity_accepts(quantity, quantity->range.low, &error))
      quantity_accepts(quantity, quantity->range.high, &error);
    g_assert_no_error(error);
  }
}

static void a_quantitys_own_start_and_slider_are_within_its_limits(void)
{
  for_each_lesson(check_ranges);
}

static void check_repair(const Lesson *lesson)
{
  if (lesson->has_games)
    return;
  const Scene *scene = lesson->scene;
  for (int i = 0; i < scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(scene, i);
    bool is_a_count = quantity->kind == VARIABLE && quantity->field.storage == STORED_AS_INT;
    g_assert_true(!quantity->limits_bind || (is_a_count && quantity_states_limits(quantity)));
    for (int sign = -1; is_a_count && sign <= 1; sign += 2) {
      State state;
      state_init(&state, scene, 1);
      quantity_write(quantity, state.bytes, sign * (double)G_MAXINT);
      scene->repair(state.bytes);
      double value = state_get(&state, scene, i);
      g_assert_cmpfloat(fabs(value), <, G_MAXINT / 10.0);
      g_assert_true(!quantity->limits_bind ||
                    (value >= quantity->limits.low && value <= quantity->limits.high));
    }
  }
}

static void repair_keeps_every_count_from_overflow_and_within_limits_that_bind(void)
{
  for_each_lesson(check_repair);
}

static void a_value_past_a_limit_is_refused_with_the_limits(void)
{
  g_auto(Outcome) outcome = rebote("trace frame-rate/speed --set fast.fps=1000");
  assert_contains(outcome.err, "to 720, so it cannot be 1000");
  g_assert_cmpint(outcome.status, ==, 2);
}

static void a_value_that_tick_0_would_replace_is_refused_with_the_cause(void)
{
  static const struct {
    const char *arguments, *cause;
  } refusals[] = {
    {"angles/serve --set ball.x=100", "start at 275, not at 100. That is because “serve.first”"},
    {"match/play --set ball.angle=10°", "not at 10°. That is because “serve.first”"},
    {"bricks/play --set ball.vx=3", "start at 0, not at 3. That is because “serving”"},
    {"bricks/paddle --set ball.y=50 --set serving=1", "“serving” is 1"},
    {"snake/game --set food.x=6", "The rule for “place-food”"},
    {"snake/move --set heading.x=0 --set heading.y=0", "(0, 0) heads the way the body lies"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_auto(Outcome) outcome = rebote("trace %s", refusals[i].arguments);
    assert_contains(outcome.err, refusals[i].cause);
    g_assert_cmpint(outcome.status, ==, 2);
  }
}

static void a_value_that_is_kept_or_shown_being_changed_is_accepted(void)
{
  const char *const accepted[] = {"angles/serve --set ball.x=100 --set serve.first=0",
                                  "bricks/play --set serving=0 --set ball.x=100",
                                  "tunnelling/cap --set ball.speed=500",
                                  "snake/move --set heading.x=0 --set heading.y=1"};
  for (size_t i = 0; i < G_N_ELEMENTS(accepted); i++) {
    g_auto(Outcome) outcome = rebote("trace %s --ticks 0", accepted[i]);
    g_assert_cmpstr(outcome.err, ==, "");
  }
}

/* What `check` says of a lesson that serves in its first step. */
static char *problems_of(const char *lesson_set, const char *rest)
{
  g_autofree char *descriptor =
    g_strdup_printf("format: 1\nminutes: 5\nscene: court\nset: {%s}\nsteps:\n  - id: one\n"
                    "    enable: {move: sideways, serve: diagonal, walls: edge}\n%s",
                    lesson_set, rest);
  scratch_write("mine/lesson.yaml", descriptor);
  scratch_write("mine/en.md", "# Mine\n\nText.\n\n## One {#one}\n\nText.\n");
  g_auto(Outcome) outcome = rebote("check ./mine");
  return g_strconcat(outcome.out, outcome.err, NULL);
}

static void a_lesson_is_told_where_it_sets_a_value_in_vain(void)
{
  static const struct {
    const char *lesson_set, *rest, *place;
  } lessons[] = {
    {"serve.first: 1", "    set: {ball.x: 100}\n", "lesson.yaml:8: “ball.x” would start at 275"},
    {"serve.first: 1, ball.x: 100", "", "lesson.yaml:4: “ball.x” would start at 275"},
    {"serve.first: 1", "    goal: {when: ever ball.x > 1, solution: {set: {ball.x: 100}}}\n",
     "lesson.yaml:8: “ball.x”"},
    {"serve.first: 1",
     "    bug:\n      feature: walls\n      buggy: centre\n      fixed: edge\n"
     "      symptom: ball.sunk > 3\n"
     "      cases: [{vary: {ball.y: [50, 90]}, expect: always ball.sunk < 9}]\n",
     "lesson.yaml:13: “ball.y”"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(lessons); i++) {
    g_autofree char *problems = problems_of(lessons[i].lesson_set, lessons[i].rest);
    assert_contains(problems, lessons[i].place);
  }
}

static void a_replay_may_set_what_its_serve_replaces(void)
{
  scratch_write("old.rebote", "rebote-replay 1\nstep angles/serve\nticks 5\nset ball.x 100\n"
                              "check fixed 0 ball.x 275\nend\n");
  g_auto(Outcome) replayed = rebote("trace --replay old.rebote");
  g_auto(Outcome) plain = rebote("trace angles/serve --ticks 5");
  g_assert_cmpstr(replayed.err, ==, "");
  g_assert_cmpstr(replayed.out, ==, plain.out);
}

static void a_replay_with_a_value_past_a_limit_plays_at_that_limit(void)
{
  scratch_write("old.rebote", "rebote-replay 1\nstep frame-rate/speed\nticks 5\n"
                              "set fast.fps 1000\n3 set fast.fps 900\n"
                              "check fixed 5 fast.fps 900 tick.rate 720\nend\n");
  g_auto(Outcome) replayed = rebote("trace --replay old.rebote");
  g_auto(Outcome) at_limit = rebote("trace frame-rate/speed --ticks 5 --set fast.fps=720");
  g_assert_cmpstr(replayed.err, ==, "");
  g_assert_cmpint(replayed.status, ==, 0);
  g_assert_cmpstr(replayed.out, ==, at_limit.out);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_quantitys_own_start_and_slider_are_within_its_limits);
  TEST(repair_keeps_every_count_from_overflow_and_within_limits_that_bind);
  TEST(a_value_past_a_limit_is_refused_with_the_limits);
  TEST(a_replay_with_a_value_past_a_limit_plays_at_that_limit);
  TEST(a_value_that_tick_0_would_replace_is_refused_with_the_cause);
  TEST(a_value_that_is_kept_or_shown_being_changed_is_accepted);
  TEST(a_lesson_is_told_where_it_sets_a_value_in_vain);
  TEST(a_replay_may_set_what_its_serve_replaces);
  TEST(every_accepted_value_is_honoured);
  return g_test_run();
}
