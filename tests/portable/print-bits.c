/* Prints a checksum of the trace of every step and starter. A trace has each number to the last
 * bit, so two builds agree exactly when they print the same. See docs/installing.md. */
#include "game/alone.h"
#include "lesson/cases.h"
#include "platform/process.h"
#include "store/csv.h"
#include "support/play.h"
#include "workshop/starters.h"

#include <glib/gstdio.h>

enum {
  TICKS = 600,
};

static char *trace_path;

/* Takes over the run. Some end in a fault, and that must be the same too. */
static void print_checksum(const char *name, const char *how, Run *run)
{
  g_autoptr(GError) fault = NULL;
  g_autofree char *trace = NULL;
  if (csv_save(&run, 1, TICKS, trace_path, &fault))
    g_assert_true(g_file_get_contents(trace_path, &trace, NULL, NULL));
  g_unlink(trace_path);
  g_autofree char *checksum =
    trace ? g_compute_checksum_for_string(G_CHECKSUM_MD5, trace, -1) : NULL;
  printf("%s %s %s\n", name, how, checksum ? checksum : fault->message);
  run_free(run);
}

static void print_step(const Step *step)
{
  g_autofree char *name = g_strjoin("/", step->lesson->id, step->id, NULL);
  print_checksum(name, "fixed", play(name, (Take){0}));
  if (step->bug)
    print_checksum(name, "buggy", play(name, (Take){.buggy = true}));
  print_checksum(name, "random", play_at_random(name, 7, TICKS));
}

static void print_starter(const Starter *starter)
{
  g_autoptr(GameAlone) game = game_alone_new(starter->source, starter->id, NULL, NULL);
  g_assert_nonnull(game);
  Controls controls = machine_controls(&game->machine);
  RandomInput input = {.keys = controls.keys, .pointer = controls.pointer};
  g_clear_pointer(&game->events, g_array_unref);
  game->events = random_events(game->machine.scene, input, TICKS, &(Random){7});
  print_checksum(starter->id, "starter", game_alone_run(game));
}

int main(G_GNUC_UNUSED int count, char **given)
{
  g_strfreev(process_start(given));
  g_autofree char *folder = g_dir_make_tmp("rebote-XXXXXX", NULL);
  trace_path = g_build_filename(folder, "trace.csv", NULL);
  for_each_step(print_step);
  g_autoptr(GPtrArray) starters = starters_built_in();
  for (guint i = 0; i < starters->len; i++)
    print_starter(starters->pdata[i]);
  return g_rmdir(folder);
}
