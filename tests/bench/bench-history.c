/* Ten minutes of a game file with 2,000 moving objects. */
#include "bench/large-games.h"
#include "game/alone.h"

enum {
  TEN_MINUTES = 10 * 60 * USUAL_TICK_RATE,
  SEEKS = 300,
};

static double milliseconds_to_seek(Run *run, int tick)
{
  State state;
  gint64 began = g_get_monotonic_time();
  if (!run_seek(run, tick, &state, NULL))
    g_error("the game has a fault");
  return (double)(g_get_monotonic_time() - began) / 1000;
}

int main(void)
{
  g_autoptr(GameAlone) game = game_alone_new(dots_game, "dots.c", NULL, NULL);
  g_autoptr(Run) run = game_alone_run(game);
  g_print("computing it from the start: %.0f ms\n", milliseconds_to_seek(run, TEN_MINUTES));
  g_print("history: %.1f MB\n", (double)run_history_size(run) / (1 << 20));
  Random random = {1};
  double slowest = 0;
  for (int i = 0; i < SEEKS; i++)
    slowest = fmax(slowest, milliseconds_to_seek(run, random_below(&random, TEN_MINUTES)));
  g_print("the slowest of %d seeks: %.1f ms\n", SEEKS, slowest);
  return 0;
}
