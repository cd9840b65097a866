/* Ten minutes of a game file whose 64 KB of variables all change in every tick. */
#include "game/alone.h"

enum {
  TEN_MINUTES = 10 * 60 * USUAL_TICK_RATE,
  SEEKS = 300,
};

static const char source[] =
  "struct { double x, y, vx, vy; } dots[2048];\n"
  "void start(void) { for (int i = 0; i < 2048; i++) {\n"
  "  dots[i].vx = random_between(0, 3); dots[i].vy = random_between(0, 3); } }\n"
  "void tick(void) { for (int i = 0; i < 2048; i++) {\n"
  "  dots[i].x += dots[i].vx; dots[i].y += dots[i].vy;\n"
  "  if (dots[i].x < 0 || dots[i].x > WIDTH) dots[i].vx = -dots[i].vx;\n"
  "  if (dots[i].y < 0 || dots[i].y > HEIGHT) dots[i].vy = -dots[i].vy; } }\n";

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
  g_autoptr(GameAlone) game = game_alone_new(source, "dots.c", NULL, NULL);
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
