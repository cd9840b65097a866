/* Following: a step by line, "why" over ten minutes of a match, and a very long tick. */
#include "follow/record.h"
#include "follow/searching.h"

#include <sys/resource.h>

/* The processor's time, so that another program's moment on it is not counted. */
static double milliseconds(void)
{
  return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static double peak_megabytes(void)
{
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (double)usage.ru_maxrss / 1000;
}

/* All that the window asks for when it shows a line. */
static double time_line_step(TickRecord *record, gint64 number)
{
  double start = milliseconds();
  State state;
  record_state(record, number, &state);
  g_autoptr(GPtrArray) margin = record_margin(record, record_at(record, number)->feature, number);
  for (guint i = 0; i < margin->len; i++)
    g_free(act_in_brief(&((const Noted *)margin->pdata[i])->act));
  return milliseconds() - start;
}

static void measure_long_tick(void)
{
  g_autoptr(EditedRule) rule = compile_for(BOX, WALLS("double sum = 0;\n"
                                                      "for (int i = 0; i < 333333; i++)\n"
                                                      "  sum += i;\n"
                                                      "game->ball.x = sum / 1e9;"));
  g_auto(Search) search = search_of(run_with(BOX, rule));
  double memory = peak_megabytes();
  double start = milliseconds();
  g_autoptr(TickRecord) record = record_new(search.follower, search.run, 1);
  g_print("a tick of %d statements: opens in %.0f ms\n", (int)record_length(record),
          milliseconds() - start);

  double total = 0;
  double worst = 0;
  int count = 200;
  for (int i = 0; i < count; i++) {
    double time = time_line_step(record, record_length(record) - 2 - i);
    total += time;
    worst = fmax(worst, time);
  }
  g_print("  a step back near its end: mean %.2f ms, worst %.1f ms; %.1f MB more at the peak\n",
          total / count, worst, peak_megabytes() - memory);
}

static void measure_line_steps(void)
{
  g_auto(Search) search = search_of(play_at_random("match/play", 1, 300));
  double first = 0;
  double opening = 0;
  double step = 0;
  for (int tick = 1; tick <= 300; tick++) {
    double start = milliseconds();
    g_autoptr(TickRecord) record = record_new(search.follower, search.run, tick);
    double time = milliseconds() - start;
    first = tick == 1 ? time : first;
    opening = tick == 1 ? 0 : fmax(opening, time);
    for (gint64 number = 0; number < record_length(record); number++)
      step = fmax(step, time_line_step(record, number));
  }
  g_print("match/play: the first tick opens in %.1f ms, later ones in at most %.2f ms\n"
          "  the slowest line step: %.2f ms\n",
          first, opening, step);
}

/* Each question starts from nothing, as in a thread: no snapshots, and no rule compiled. */
static void measure_why(const char *play_style, bool is_played)
{
  const Step *step = course_step("match/play");
  const Scene *scene = step->machine.scene;
  State state;
  step_start(step, NULL, &state);
  int ticks = (int)(600 * state_tick_rate(&state, scene));
  double total = 0;
  double worst = 0;
  const char *slowest = "";
  for (int i = 0; i < scene->quantities->count; i++) {
    g_auto(Search) search =
      search_of(is_played ? play_at_random("match/play", 1, ticks) : play("match/play", (Take){0}));
    Subject subject = subject_of_quantity(scene, i);
    LastChange change;
    double start = milliseconds();
    find_last_change(&search, &subject, ticks, END_OF_TICK, &change, NULL);
    double time = milliseconds() - start;
    total += time;
    slowest = time > worst ? scene_quantity(scene, i)->name : slowest;
    worst = fmax(worst, time);
  }
  g_print("why, after %d ticks %s: mean of %d quantities %.0f ms, worst %.0f ms (%s)\n", ticks,
          play_style, scene->quantities->count, total / scene->quantities->count, worst, slowest);
}

int main(void)
{
  measure_long_tick();
  measure_line_steps();
  measure_why("of random play", true);
  measure_why("left alone", false);
  return 0;
}
