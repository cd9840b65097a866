/* A run is a machine, a start and a list of events. Any tick of it can be sought, exactly:
 * it keeps a snapshot every so often and simulates forward from the nearest. */
#pragma once

#include "engine/machine.h"
#include "engine/snapshots.h"

typedef struct Run Run;

/* Rows that run_sample() wrote, one for each tick from the first. */
typedef struct {
  const double *rows;
  int column_count;
  int first_tick;
  int count;
} Samples;

static inline double samples_at(const Samples *samples, int tick, int column)
{
  return samples->rows[(ptrdiff_t)(tick - samples->first_tick) * samples->column_count + column];
}

/* `start` is a state from before the start. The run shares `events` with the caller. */
Run *run_new(const Machine *machine, const State *start, GArray *events);

/* It shares nothing with the run but its rules, so another thread may use it. */
Run *run_copy(const Run *run);

void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

/* Spares computing again what `from` has computed, if that is known to pass through the same
 * states. `from` is left with this run's own. */
void run_take_snapshots(Run *run, Run *from);

const Machine *run_machine(const Run *run);

/* For a run that only goes forward, since a tick that is computed again prints again. */
void run_set_printer(Run *run, Printer printer);

/* Call this on changing any event later than `tick`. */
void run_forget_after(Run *run, int tick);

/* The tick from which seeking this one would have to simulate. */
int run_nearest_known(const Run *run, int tick);

bool run_seek(Run *run, int tick, State *state, GError **error);

/* Like run_seek(), and tells what each feature did in that tick. */
bool run_explain(Run *run, int tick, State *state, TickLog *log, GError **error);

/* Seeks `last`, with the ticks from `first` watched. The run is left just before those. */
bool run_watch(Run *run, int first, int last, Watcher watcher, State *state, GError **error);

/* Like run_seek(), with the slider moves that wait for the next tick already applied. */
bool run_peek(Run *run, int tick, State *state, GError **error);

/* Writes one row of the columns for each of `count` ticks from `first`. */
bool run_sample(Run *run, int first, int count, Columns columns, double *rows, GError **error);

/* Like run_sample() for the ticks after `future`, one of its states. That moves on, and the run
 * stays where it was. */
bool run_foresee(const Run *run, State *future, int count, Columns columns, double *rows,
                 GError **error);

/* The memory that its events and snapshots take. */
size_t run_history_size(const Run *run);
