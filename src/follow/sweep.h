/* Computes a stretch of a run again, with an onlooker. Following every rule would take seconds for
 * a long run, so a search chooses the features to follow, and the rest run at their own speed. */
#pragma once

#include "follow/search.h"
#include "follow/tripwire.h"

typedef guint32 FeatureSet;

#define ONLY_FEATURE(feature) ((FeatureSet)1 << (feature))
#define ALL_FEATURES G_MAXUINT32

typedef struct Sweep Sweep;

/* An onlooker has one as the first member of its own struct. */
struct Sweep {
  const Search *search;
  FeatureSet followed;
  Tripwire *tripwire; /* if there is one, only the calls that trip it are followed */
  void (*saw)(Sweep *sweep, const Act *act, const void *game);
  void (*look)(Sweep *sweep, Phase phase); /* optional */

  /* Where it has got to. The acts' numbers are the tick's own only if ALL_FEATURES are followed. */
  const State *state;
  int feature, player;
  gint64 next_act;
};

/* Ticks from `first` to `last`, both included. */
typedef struct {
  int first, last;
} Stretch;

/* A rule's fault ends the stretch early, and is no error here. */
bool sweep_run(Sweep *sweep, Stretch stretch, GError **error);

Spot sweep_spot(const Sweep *sweep, const Act *act);

/* The stretch to read after this one, going away from `origin`. The first ones are short, since the
 * answer is usually near. */
Stretch stretch_before(Stretch stretch, int origin);
Stretch stretch_after(Stretch stretch, int origin, int last_tick);

/* Computes the run up to this tick, a little at a time, so that it can be cancelled. If a rule
 * fails on the way, `tick` becomes the one at which it does. */
bool search_reach(const Search *search, int *tick, GError **error);
