/* A track is one run as it is shown: the tick on screen, the one before, and its recent past. */
#pragma once

#include "draw/stage.h"
#include "lesson/lesson.h"

enum {
  /* The columns of a track's samples: the body's x and y, then the step's plots. */
  FIRST_PLOT_COLUMN = 2,
};

typedef struct {
  const Step *step;
  Run *run;
  Look look;

  State before;
  State now;   /* with any slider moves that wait for the next tick */
  TickLog log; /* what each feature did to reach now */
  Findings findings;
  bool has_findings;

  int columns[FIRST_PLOT_COLUMN + MAX_PLOTS];
  int column_count;
  int ticks_kept;
  GArray *behind; /* rows of the columns, from first_behind up to now */
  int first_behind;
  GArray *ahead; /* rows of the body's x and y, from the next tick on */
} Track;

/* The track starts before tick 0: call track_go() before showing it. */
Track *track_new(const Step *step, Version version, const Variation *variation);
void track_free(Track *track);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Track, track_free)

bool track_go(Track *track, int tick, GError **error);

/* Carries out the step's study, if it has one, on the present state. */
bool track_study(Track *track, GError **error);

/* Works out the next three seconds. Going to any tick forgets them. */
bool track_look_ahead(Track *track, GError **error);

Samples track_samples(const Track *track);

/* How many ticks a plot of this step spans. */
int track_plot_ticks(const Track *track);

/* What to draw, `share` of the way from the tick before to this one. It points into `blend`. */
Stage track_stage(const Track *track, double share, State *blend);
