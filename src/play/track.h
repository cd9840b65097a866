/* A track is one run as it is shown: the tick on screen, the one before, and its recent past. */
#pragma once

#include "draw/stage.h"
#include "engine/piece.h"
#include "follow/record.h"
#include "play/trail.h"

enum {
  /* The columns of a track's samples: the body's x and y, then the piece's plots. */
  FIRST_PLOT_COLUMN = 2,
};

typedef struct {
  Piece piece;
  Run *run;
  Look look;
  Pace *pace; /* or NULL. Going, peeking and looking ahead keep to it */

  State before;
  State now;
  bool on_its_way; /* to another tick, so `behind` does not lead up to `now` */
  bool peeked;
  TickLog log;    /* what each feature did to reach now */
  TickLog latest; /* the same, for the last tick on show in which each ran at all */
  Findings findings;
  bool has_findings;

  int columns[FIRST_PLOT_COLUMN + MAX_PLOTS];
  int column_count;
  int ticks_plotted; /* how many a plot spans */
  int ticks_kept;
  GArray *behind; /* rows of the columns, from first_behind up to now */
  int first_behind;
  GArray *ahead;   /* rows of the columns, from the next tick on */
  State future;    /* at the last of those rows */
  bool sees_fault; /* of a game, in the tick after that */
  Trail *trail;    /* or NULL */

  Follower *follower; /* these two are made when first asked for */
  TickRecord *record;
  gint64 act;     /* of the record, when stopped part of the way through a tick; or -1 */
  int stopped_in; /* that tick */
  State part_way;
} Track;

/* The track starts before tick 0: call track_go() before showing it. */
Track *track_new(Piece piece, Version version, const Variation *variation);
void track_free(Track *track);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Track, track_free)

bool track_go(Track *track, int tick, GError **error);

/* Shows in `now` the slider moves that wait for the next tick. */
bool track_peek(Track *track, GError **error);

/* Call this on changing any event later than `tick`. */
void track_forget_after(Track *track, int tick);

/* Carries out the piece's study, if it has one, on the present state. */
bool track_study(Track *track, GError **error);

/* Works out the next three seconds, and a plot's worth. Going to any tick forgets them. */
bool track_look_ahead(Track *track, GError **error);
/* Works out the trail of what is watched, which is forgotten along with the look-ahead. */
bool track_trace(Track *track, const Watched *watch);
void track_forget_ahead(Track *track);

/* It lasts until another tick is asked for, or the events change. */
TickRecord *track_record(Track *track, int tick);

/* Shows the state at this act of the latest record. With -1, it shows the whole tick again. */
void track_stop_at(Track *track, gint64 act);

Samples track_behind(const Track *track);
Samples track_ahead(const Track *track);

/* The present state, or the one at the act where the track has stopped. */
const State *track_on_show(const Track *track);

/* What to draw, `share` of the way from the tick before to this one. It points into `blend`. */
Stage track_stage(const Track *track, double share, State *blend);
