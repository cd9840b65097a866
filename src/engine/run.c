#include "engine/run.h"

struct Run {
  Machine machine;
  GArray *events;
  Printer printer;
  State start;
  GPtrArray *snapshots; /* of ticks 0, SNAPSHOT_EVERY, 2 · SNAPSHOT_EVERY… */
  State head;           /* where the last request ended, since the next one usually starts there */
};

Run *run_new(const Machine *machine, const State *start, GArray *events)
{
  g_assert(start->tick == BEFORE_START);
  Run *run = g_new(Run, 1);
  run->machine = *machine;
  run->events = g_array_ref(events);
  state_copy(&run->start, start);
  run->snapshots = g_ptr_array_new_with_free_func(g_free);
  run->printer = NULL;
  state_copy(&run->head, start);
  return run;
}

Run *run_copy(const Run *run)
{
  g_autoptr(GArray) events = g_array_copy(run->events);
  Run *copy = run_new(&run->machine, &run->start, events);
  for (guint i = 0; i < run->snapshots->len; i++) {
    const State *snapshot = run->snapshots->pdata[i];
    g_ptr_array_add(copy->snapshots, g_memdup2(snapshot, snapshot->size));
  }
  return copy;
}

void run_free(Run *run)
{
  g_array_unref(run->events);
  g_ptr_array_unref(run->snapshots);
  g_free(run);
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
  guint kept = (guint)tick / SNAPSHOT_EVERY + 1;
  g_ptr_array_set_size(run->snapshots, (gint)MIN(run->snapshots->len, kept));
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
    int next_snapshot = (run->head.tick + SNAPSHOT_EVERY) / SNAPSHOT_EVERY * SNAPSHOT_EVERY;
    batch.ticks = MIN(goal, next_snapshot) - run->head.tick;
    if (!advance(run, &run->head, batch, error))
      return false;
    if (batch.rows)
      batch.rows += (ptrdiff_t)batch.ticks * batch.columns.count;
    if (run->head.tick == (int)run->snapshots->len * SNAPSHOT_EVERY)
      g_ptr_array_add(run->snapshots, g_memdup2(&run->head, run->head.size));
  }
  return true;
}

static const State *nearest_known(const Run *run, int tick)
{
  const State *nearest = run->head.tick <= tick ? &run->head : &run->start;
  if (tick < 0 || run->snapshots->len == 0)
    return nearest;
  const State *snapshot =
    run->snapshots->pdata[MIN(tick / SNAPSHOT_EVERY, (int)run->snapshots->len - 1)];
  return snapshot->tick > nearest->tick ? snapshot : nearest;
}

int run_nearest_known(const Run *run, int tick)
{
  return nearest_known(run, tick)->tick;
}

static bool move_head(Run *run, int tick, GError **error)
{
  const State *nearest = nearest_known(run, tick);
  if (nearest != &run->head)
    state_copy(&run->head, nearest);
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
  return run->events->len * sizeof(Event) + run->snapshots->len * (size_t)run->head.size;
}
