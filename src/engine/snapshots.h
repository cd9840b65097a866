/* The states that a run keeps, one every so many ticks from tick 0.
 *
 * Each shares with the one before it all that has not changed. When they take too much memory even
 * so, every other one goes, until they are SNAPSHOT_EVERY apart. */
#pragma once

#include "engine/state.h"

enum {
  /* Closer snapshots make seeking quicker and history larger. */
  SNAPSHOT_EVERY = 1024,
  CLOSEST_SNAPSHOTS = 32,
};

typedef struct Snapshots Snapshots;

/* `gap` is a power of two, from CLOSEST_SNAPSHOTS to SNAPSHOT_EVERY. */
Snapshots *snapshots_new(int gap);
Snapshots *snapshots_copy(const Snapshots *snapshots);
void snapshots_free(Snapshots *snapshots);

/* The first tick after this one at which a snapshot may be due. */
int snapshots_next_stop(const Snapshots *snapshots, int tick);

/* Keeps the state if it is the next that is due. */
void snapshots_offer(Snapshots *snapshots, const State *state);

void snapshots_forget_after(Snapshots *snapshots, int tick);

/* The latest tick up to this one that has a snapshot, or BEFORE_START. */
int snapshots_nearest(const Snapshots *snapshots, int tick);
void snapshots_restore(const Snapshots *snapshots, int tick, State *state);

size_t snapshots_size(const Snapshots *snapshots);
