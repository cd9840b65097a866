#include "edited/dialect.h"
#include "edited/written.h"
#include "follow/record.h"

typedef struct {
  const Rule *rule;
  Run *run;
  Follower *follower;
  TickRecord *record;
  const char *source;
  int feature;
} Followed;

static Followed follow_walls(const char *source, int tick)
{
  const Step *step = course_step("bounce/walls");
  Followed trial = {.rule = compile_for(step, source), .source = source, .feature = step->taught};
  trial.run = run_with(step, trial.rule);
  trial.follower = follower_new(run_machine(trial.run));
  trial.record = record_new(trial.follower, trial.run, tick);
  return trial;
}

static void followed_clear(Followed *trial)
{
  record_free(trial->record);
  follower_free(trial->follower);
  run_free(trial->run);
  edited_rule_unref(trial->rule);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Followed, followed_clear)

/* The first act of the rule on this line. */
static gint64 number_on(const Followed *trial, int line)
{
  gint64 number = record_first_of(trial->record, trial->feature);
  while (record_at(trial->record, number)->act.line != line)
    number++;
  return number;
}

static void assert_worked(const Followed *trial, gint64 number, const char *expected)
{
  g_auto(GStrv) stages = act_worked_out(&record_at(trial->record, number)->act, trial->source);
  g_autofree char *joined = g_strjoinv(" | ", stages);
  g_assert_cmpstr(joined, ==, expected);
}

static void assert_margin(const Followed *trial, gint64 number, const char *expected)
{
  g_autoptr(GPtrArray) margin = record_margin(trial->record, trial->feature, number);
  g_autoptr(GString) lines = g_string_new("");
  for (guint i = 0; i < margin->len; i++)
    g_string_append_printf(lines, "%d ", ((const Noted *)margin->pdata[i])->act.line);
  g_assert_cmpstr(g_strchomp(lines->str), ==, expected);
}

static void a_line_is_worked_out_as_on_paper(void)
{
  g_auto(Followed) trial = follow_walls(WALLS("Ball *ball = &game->ball;\n"
                                              "double r = ball->radius, far[2] = {1, 290};\n"
                                              "int i = 0;\n"
                                              "i++;\n"
                                              "if (ball->x + r >= far[i] || ball->vy < 0)\n"
                                              "  ball->vx -= fabs(-2 * r);"),
                                        2);
  assert_worked(&trial, number_on(&trial, 6), "r = ball->radius | r = 5");
  assert_worked(&trial, number_on(&trial, 8), "i++ | i = 1");
  assert_worked(&trial, number_on(&trial, 9),
                "ball->x + r >= far[i] || ball->vy < 0 | 285 + 5 >= far[1] || ball->vy < 0 | "
                "290 >= 290 || ball->vy < 0 | true || ball->vy < 0 | true");
  assert_worked(&trial, number_on(&trial, 10),
                "ball->vx -= fabs(-2 * r) | ball->vx -= fabs(-2 * 5) | ball->vx -= fabs(-10) | "
                "ball->vx -= 10 | ball->vx = -5");
  const Writing *writing = record_at(trial.record, number_on(&trial, 10))->act.writings;
  g_assert_cmpfloat(writing->before.real, ==, 5);
  g_assert_cmpint(writing->at.area, ==, AREA_SHARED);
}

static const char looping[] = "static int twice(int n)\n{\n  return 2 * n;\n}\n"
                              "void walls(Court *game)\n{\n"     /* 5 */
                              "  for (int i = 0; i < 3; i++)\n"  /* 7 */
                              "    if (i == 1)\n"                /* 8 */
                              "      game->ball.y = twice(i);\n" /* 9 */
                              "    else\n"
                              "      game->ball.x = i;\n" /* 11 */
                              "}\n";

static void the_margin_shows_one_turn_of_a_loop(void)
{
  g_auto(Followed) trial = follow_walls(looping, 1);
  gint64 test = number_on(&trial, 7) + 1;
  g_assert_cmpint(record_at(trial.record, test)->turns, ==, 3);
  g_assert_cmpint(record_count(trial.record, trial.feature, 11), ==, 2);
  assert_margin(&trial, record_end_of_turn(trial.record, test, 0), "5 7 7 7 8 11");
  assert_margin(&trial, record_end_of_turn(trial.record, test, 1), "1 3 5 7 7 7 8 9");
  assert_margin(&trial, record_last_of(trial.record, trial.feature), "1 3 5 7 7 7 8 11");
}

static void a_call_can_be_stepped_into_and_over(void)
{
  g_auto(Followed) trial = follow_walls(looping, 1);
  gint64 call = number_on(&trial, 9);
  gint64 after = record_at(trial.record, call)->act.end;
  g_assert_cmpint(after, ==, call + 3);
  g_assert_cmpstr(record_at(trial.record, call + 1)->act.writings->name, ==, "n");
  g_assert_cmpint(record_back_over(trial.record, after), ==, call);
  g_assert_cmpint(record_back_over(trial.record, call + 1), ==, call);

  const Scene *scene = run_machine(trial.run)->scene;
  State state;
  record_state(trial.record, after, &state);
  g_assert_cmpfloat(state_get(&state, scene, scene_find_quantity(scene, "ball.y", NULL)), ==, 2);
  g_assert_cmpfloat(state_get(&state, scene, scene_find_quantity(scene, "ball.x", NULL)), ==, 0);
}

static void what_a_helper_of_the_scene_writes_belongs_to_its_call(void)
{
  g_auto(Followed) trial =
    follow_walls(WALLS("glide(game, 50, 3);\nrandom_below(&game->random, 2);"), 1);
  const Act *act = &record_at(trial.record, number_on(&trial, 5))->act;
  g_assert_cmpint(act->writing_count, ==, 2);
  g_assert_cmpstr(act->writings[0].name, ==, "game->right.target");
  g_assert_cmpstr(record_at(trial.record, number_on(&trial, 6))->act.writings->name, ==,
                  "game->random.state");
}

static void a_fault_is_followed_to_its_line(void)
{
  g_auto(Followed) trial =
    follow_walls(WALLS("int two[2] = {0};\nfor (int i = 0;; i++)\n  two[i] = 1;"), 1);
  g_assert_nonnull(record_error(trial.record));
  assert_worked(&trial, record_failing_act(trial.record), "two[i] = 1 | two[2] = 1");
}

static void a_tick_too_long_to_hold_still_steps(void)
{
  g_auto(Followed) trial = follow_walls(
    WALLS("int sum = 7;\nfor (int i = 0; i < 10000; i++)\n  sum += i;\ngame->ball.y = sum;"), 1);
  gint64 test = number_on(&trial, 6) + 1;
  g_assert_cmpint(record_at(trial.record, test)->turns, ==, 10000);
  gint64 end = record_end_of_turn(trial.record, test, 7000);
  assert_worked(&trial, end - 1, "sum += i | sum += 7000 | sum = 24503507");
  assert_margin(&trial, end, "3 5 6 6 6 7");
  assert_worked(&trial, test, "i < 10000 | 0 < 10000 | true");
}

/* One call of a rule, done three ways. */
typedef struct {
  const Scene *scene;
  int visit;
  State native, written; /* by the built-in rule; and by applying what the acts say they wrote */
  guint8 followed[MAX_SCENE_STATE];
} Calls;

static int calls_compared;

static void compare_number(TypeKind kind, int offset, void *data)
{
  const Calls *calls = data;
  guint64 native = value_read(kind, calls->native.bytes + offset).bits;
  g_assert_cmphex(value_read(kind, calls->followed + offset).bits, ==, native);
  g_assert_cmphex(value_read(kind, calls->written.bytes + offset).bits, ==, native);
}

static const Program *layout;

static void compare_call(Calls *calls)
{
  if (calls->visit < 0)
    return;
  program_each_shared_number(layout, compare_number, calls);
  calls_compared++;
}

static bool apply_act(const Visit *visit, const Act *act, const void *game, void *data)
{
  Calls *calls = data;
  if (calls->visit != visit->index) {
    compare_call(calls);
    calls->visit = visit->index;
    state_copy(&calls->written, visit->before);
    state_copy(&calls->native, visit->before);
    visit->rule->code->run(calls->native.bytes);
  }
  for (int i = 0; i < act->writing_count; i++)
    if (act->writings[i].at.area == AREA_SHARED)
      value_write(act->writings[i].kind, calls->written.bytes + act->writings[i].at.offset,
                  act->writings[i].after);
  memcpy(calls->followed, game, calls->scene->layout.game_size);
  return true;
}

static void compare_step(const Step *step)
{
  const Scene *scene = step->machine.scene;
  Dialect *dialect = rule_dialect_new(scene, 0);
  dialect->entries[0].is_required = false;
  Remarks remarks;
  g_autoptr(Program) program = program_compile(dialect, "", &remarks);
  rule_dialect_free(dialect);
  layout = program;

  for (Version version = step->bug ? VERSION_BUGGY : VERSION_FIXED; version < VERSION_COUNT;
       version++) {
    g_autoptr(Run) run = step_run(step, version, NULL);
    g_autoptr(Follower) follower = follower_new(run_machine(run));
    for (int tick = 0; tick < step->ticks; tick += 1 + tick / 16) {
      Calls calls = {.scene = scene, .visit = -1};
      State followed;
      State plain;
      g_assert_true(follow_tick(follower, run, tick, apply_act, &calls, &followed, NULL));
      compare_call(&calls);
      g_assert_true(run_seek(run, tick, &plain, NULL));
      g_assert_cmpmem(&followed, followed.size, &plain, plain.size);
    }
  }
}

static void in_every_step_a_followed_rule_ends_in_the_same_bits(void)
{
  for_each_built_in_step(compare_step);
  g_assert_cmpint(calls_compared, >, 10000);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_line_is_worked_out_as_on_paper);
  TEST(the_margin_shows_one_turn_of_a_loop);
  TEST(a_call_can_be_stepped_into_and_over);
  TEST(what_a_helper_of_the_scene_writes_belongs_to_its_call);
  TEST(a_fault_is_followed_to_its_line);
  TEST(a_tick_too_long_to_hold_still_steps);
  TEST(in_every_step_a_followed_rule_ends_in_the_same_bits);
  return g_test_run();
}
