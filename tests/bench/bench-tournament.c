/* How long the tournament takes: a thousand returns for every kind of opponent. */
#include "scenes/court/studies.h"
#include "support/play.h"

enum {
  ROUNDS = 9,
};

static void time_tournament(const char *settings)
{
  g_autoptr(Run) run = play("opponent/tournament", (Take){.set = settings});
  State start;
  Findings findings;
  run_seek(run, 0, &start, NULL);

  gint64 best = G_MAXINT64;
  for (int round = 0; round < ROUNDS; round++) {
    gint64 began = g_get_monotonic_time();
    court_tournament_study.carry_out(run_machine(run), &start, &findings, NULL);
    best = MIN(best, g_get_monotonic_time() - began);
  }

  g_print("%s: %s ms, best of %d\n", settings, number_rounded((double)best / 1000, 1).text, ROUNDS);
  for (int kind = 0; kind < TOURNAMENT_KINDS; kind++)
    g_print("  %-16s %s%%\n", court_tournament_study.figures[kind].name,
            number_rounded(100 * findings.values[kind], 1).text);
}

/* Each argument is a list of settings to time it with, such as "ball.speed=12 tuned.skill=70". */
int main(int count, char **arguments)
{
  if (count == 1)
    time_tournament("ball.speed=8");
  for (int i = 1; i < count; i++)
    time_tournament(arguments[i]);
  return 0;
}
