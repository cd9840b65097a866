/* Learners' C beside Lua 5.4 on the programs in games/, how long compiling takes, and the slowest
 * Check my fix. Times are of the processor, and the best of several. */
#include "edited/edited.h"
#include "game/alone.h"
#include "lesson/cases.h"
#include "support/play.h"

#include <math.h>
#include <sys/resource.h>

enum {
  ROUNDS = 21,
  TICKS = 400,
};

static double milliseconds_of(int who)
{
  struct rusage usage;
  getrusage(who, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static char *path_of(const char *name, const char *extension)
{
  return g_strdup_printf("%s/bench/games/%s.%s", g_getenv("G_TEST_SRCDIR"), name, extension);
}

static double time_ours(const char *name, double *result)
{
  g_autofree char *path = path_of(name, "c");
  g_autofree char *source = NULL;
  g_file_get_contents(path, &source, NULL, NULL);
  double began = milliseconds_of(RUSAGE_SELF);
  GError *error = NULL;
  g_autoptr(GameAlone) game = game_alone_new(source, path, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(Run) run = game_alone_run(game);
  State state;
  run_seek(run, TICKS, &state, &error);
  g_assert_no_error(error);
  double taken = milliseconds_of(RUSAGE_SELF) - began;

  g_autoptr(Game) compiled = game_of(&game->machine, NULL);
  const GArray *variables = program_variables(game_program(compiled));
  const Variable *last = &g_array_index(variables, Variable, variables->len - 1);
  *result = value_read(TYPE_DOUBLE, game_memory(&state) + last->offset).real;
  return taken;
}

static double time_lua(const char *name, double *result)
{
  g_autofree char *path = path_of(name, "lua");
  g_autofree char *ticks = g_strdup_printf("%d", TICKS);
  const char *command[] = {"lua5.4", path, ticks, NULL};
  g_autofree char *printed = NULL;
  double began = milliseconds_of(RUSAGE_CHILDREN);
  g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                             &printed, NULL, NULL, NULL));
  *result = g_ascii_strtod(printed, NULL);
  return milliseconds_of(RUSAGE_CHILDREN) - began;
}

static void race_lua(void)
{
  static const char *const names[] = {"collisions",   "grid",    "particles", "calls",
                                      "trigonometry", "vectors", "flood"};
  double logarithms = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    double ours = INFINITY;
    double lua = INFINITY;
    double results[2];
    for (int round = 0; round < ROUNDS; round++) {
      ours = fmin(ours, time_ours(names[i], &results[0]));
      lua = fmin(lua, time_lua(names[i], &results[1]));
    }
    /* The twins do the same work, but for the last digit of a sine. */
    g_assert_cmpfloat_with_epsilon(results[0] / results[1], 1, 1e-3);
    g_print("%-13s %5.1f ms, Lua %5.1f ms: %.1f times\n", names[i], ours, lua, lua / ours);
    logarithms += log(lua / ours);
  }
  size_t count = G_N_ELEMENTS(names);
  g_print("geometric mean: %.1f times\n", exp(logarithms / (double)count));
}

/* Ten lines a function, all of them called. */
static void time_compiling(int lines)
{
  g_autoptr(GString) source =
    g_string_new("typedef struct { double x, y, vx; } Thing;\nThing things[50];\n");
  g_autoptr(GString) calls = g_string_new("");
  for (int i = 0; i < lines / 10; i++) {
    g_string_append_printf(
      source,
      "void move_%d(double speed)\n{\n  for (int i = 0; i < 50; i++) {\n"
      "    Thing *thing = &things[i];\n    thing->x += thing->vx * speed + %d;\n"
      "    if (thing->x > WIDTH || fabs(thing->y) < 0.5)\n"
      "      thing->vx = -thing->vx / 2;\n  }\n}\n",
      i, i);
    g_string_append_printf(calls, "  move_%d(1.5);\n", i);
  }
  g_string_append_printf(source, "void tick(void)\n{\n%s}\n", calls->str);

  double best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    Remarks remarks;
    double began = milliseconds_of(RUSAGE_SELF);
    g_autoptr(Program) game = game_compile(source->str, &remarks);
    best = fmin(best, milliseconds_of(RUSAGE_SELF) - began);
    g_assert_nonnull(game);
  }
  g_print("compiling %d lines: %.2f ms\n", lines, best);
}

/* Each program is its first part, its second so many times, and its third. */
static void time_refusals(void)
{
  static const struct {
    const char *first, *repeated;
    int times;
    const char *last;
  } programs[] = {
    {"", " ", 1000000, ""},
    {"int a = ", "(", 400000, ""},
    {"int a; void tick(void) { a = ", "a+", 250000, "a; }"},
    {"#define A(x) x x x x x x x x x x\n", "A(", 30, "x))))))))))))))))))))))))))))))"},
    {"int a; void tick(void) {", "a++;", 125000, "for (;;); }"},
    {"void tick(void) { for (;;); }", "", 0, ""},
    {"long n; void tick(void) { for (;;) n = n / 3 + 7; }", "", 0, ""},
    {"double x; void tick(void) { for (;;) x = pow(1.5, sin(x + 1e22)); }", "", 0, ""},
    {"char s[99]; void tick(void) { for (;;) sprintf(s, \"%g %d\", 0.1, 5); }", "", 0, ""},
    {"void tick(void) { for (;;) { int a[99999] = {0}, b[4]; b[0] = a[9]; } }", "", 0, ""},
    {"struct { float x[999]; } a, b; void tick(void) { for (;;) a = b; }", "", 0, ""},
    {"void tick(void) { tick(); }", "", 0, ""},
  };
  double slowest = 0;
  size_t which = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
    g_autoptr(GString) source = g_string_new(programs[i].first);
    for (int n = 0; n < programs[i].times; n++)
      g_string_append(source, programs[i].repeated);
    g_string_append(source, programs[i].last);
    double best = INFINITY;
    for (int round = 0; round < 3; round++) {
      Remarks remarks;
      double began = milliseconds_of(RUSAGE_SELF);
      g_autoptr(GameAlone) game = game_alone_new(source->str, "", &remarks, NULL);
      g_autoptr(Run) run = game ? game_alone_run(game) : NULL;
      State state;
      g_assert_false(run && run_seek(run, 1, &state, NULL));
      best = fmin(best, milliseconds_of(RUSAGE_SELF) - began);
    }
    which = best > slowest ? i : which;
    slowest = fmax(slowest, best);
  }
  g_print("slowest refusal past a limit: %.0f ms, for “%.40s”\n", slowest, programs[which].first);
}

static double slowest_check;
static const Step *slowest_step;

static void time_check(const Step *step)
{
  double best = INFINITY;
  for (int round = 0; step->bug && round < 3; round++) {
    double began = milliseconds_of(RUSAGE_SELF);
    const char *source = step->bug->rules[VERSION_FIXED]->code->source;
    const Rule *rule = edited_rule_new(step->machine.scene, step->bug->feature, source, NULL, NULL);
    g_auto(Verdict) verdict = {0};
    g_assert_true(cases_judge(step, rule, &verdict, NULL) && verdict.passed);
    edited_rule_unref(rule);
    best = fmin(best, milliseconds_of(RUSAGE_SELF) - began);
  }
  if (step->bug && best > slowest_check) {
    slowest_check = best;
    slowest_step = step;
  }
}

int main(void)
{
  race_lua();
  time_compiling(500);
  time_compiling(5000);
  time_refusals();
  for_each_step(time_check);
  g_print("slowest Check my fix: %.0f ms, in %s/%s\n", slowest_check, slowest_step->lesson->id,
          slowest_step->id);
  return 0;
}
