#include "engine/run.h"

struct Run {
  Machine machine;
  GArray *events;
  Printer printer;
  State start;
  Snapshots *snapshots;
  State head; /* where the last request ended, since the next one usually starts there */
};

Run *run_new(const Machine *machine, const State *start, GArray *events)
{
  g_assert(start->tick == BEFORE_START);
  Run *run = g_new(Run, 1);
  run->machine = *machine;
  run->events = g_array_ref(events);
  state_copy(&run->start, start);
  /* A game file's tick may take a thousand times as long as a built-in scene's. */
  run->snapshots =
    snapshots_new(scene_is_game(machine->scene) ? CLOSEST_SNAPSHOTS : SNAPSHOT_EVERY);
  run->printer = NULL;
  state_copy(&run->head, start);
  return run;
}

Run *run_copy(const Run *run)
{
  g_autoptr(GArray) events = g_array_copy(run->events);
  Run *copy = run_new(&run->machine, &run->start, events);
  snapshots_free(copy->snapshots);
  copy->snapshots = snapshots_copy(run->snapshots);
  return copy;
}

void run_free(Run *run)
{
  g_array_unref(run->events);
  snapshots_free(run->snapshots);
  g_free(run);
}

void run_take_snapshots(Run *run, Run *from)
{
  Snapshots *own = run->snapshots;
  run->snapshots = from->snapshots;
  from->snapshots = own;
}

const Machine *run_machine(const Run *run)
{
  return &run->machine;
}

void run_set_printer(Run *run, Printer printer)
{
  run->printer = printer;
}

void run_forget_after(Run *run, int tick)
{
  snapshots_forget_after(run->snapshots, tick);
  if (run->head.tick > tick)
    state_copy(&run->head, &run->start);
}

/* Gives the batch the events that it can reach from this state, and runs it. */
static bool advance(const Run *run, State *state, Batch batch, GError **error)
{
  guint first = events_first_after(run->events, state->tick);
  guint end = events_first_after(run->events, state->tick + batch.ticks + batch.peek);
  batch.events = end > first ? &g_array_index(run->events, Event, first) : NULL;
  batch.event_count = (int)(end - first);
  batch.printer = run->printer;
  return machine_advance(&run->machine, state, &batch, error);
}

/* Moves the head forward, stopping wherever a snapshot is due. */
static bool advance_head(Run *run, Batch batch, GError **error)
{
  int goal = run->head.tick + batch.ticks;
  while (run->head.tick < goal) {
    batch.ticks = MIN(goal, snapshots_next_stop(run->snapshots, run->head.tick)) - run->head.tick;
    if (!advance(run, &run->head, batch, error))
      return false;
    if (batch.rows)
      batch.rows += (ptrdiff_t)batch.ticks * batch.columns.count;
    snapshots_offer(run->snapshots, &run->head);
  }
  return true;
}

int run_nearest_known(const Run *run, int tick)
{
  int snapshot = snapshots_nearest(run->snapshots, tick);
  return run->head.tick <= tick ? MAX(run->head.tick, snapshot) : snapshot;
}

static bool move_head(Run *run, int tick, GError **error)
{
  int nearest = run_nearest_known(run, tick);
  if (nearest == BEFORE_START)
    state_copy(&run->head, &run->start);
  else if (nearest != run->head.tick)
    snapshots_restore(run->snapshots, nearest, &run->head);
  return advance_head(run, (Batch){.ticks = tick - run->head.tick}, error);
}

bool run_seek(Run *run, int tick, State *state, GError **error)
{
  if (!move_head(run, tick, error))
    return false;
  state_copy(state, &run->head);
  return true;
}

bool run_explain(Run *run, int tick, State *state, TickLog *log, GError **error)
{
  return move_head(run, tick - 1, error) &&
         advance_head(run, (Batch){.ticks = 1, .log = log}, error) &&
         run_seek(run, tick, state, error);
}

bool run_watch(Run *run, int first, int last, Watcher watcher, State *state, GError **error)
{
  TickLog log;
  Batch batch = {.ticks = last - first + 1, .log = &log, .watcher = watcher};
  return run_seek(run, first - 1, state, error) && advance(run, state, batch, error);
}

bool run_peek(Run *run, int tick, State *state, GError **error)
{
  return run_seek(run, tick, state, error) && advance(run, state, (Batch){.peek = true}, error);
}

bool run_sample(Run *run, int first, int count, Columns columns, double *rows, GError **error)
{
  Batch batch = {.ticks = count, .columns = columns};
  batch.rows = rows;
  return move_head(run, first - 1, error) && advance_head(run, batch, error);
}

bool run_foresee(const Run *run, State *future, int count, Columns columns, double *rows,
                 GError **error)
{
  Batch batch = {.ticks = count, .columns = columns};
  batch.rows = rows;
  return advance(run, future, batch, error);
}

size_t run_history_size(const Run *run)
{
  return run->events->len * sizeof(Event) + snapshots_size(run->snapshots);
}
