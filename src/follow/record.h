/* One tick's acts, to step through. Only some thousands around the one asked for are held, and the
 * tick is followed again for others, so a tick of any length takes bounded memory. */
#pragma once

#include "follow/tick.h"

typedef struct TickRecord TickRecord;

/* An act, and where in the tick it was. It lasts until the record is next asked for something. */
typedef struct {
  Act act;
  int visit; /* the index of the call of its rule */
  int feature, player;
  gint64 turns; /* for a loop's condition: how many times, in all, it held on that occasion */
} Noted;

/* The follower and the run must outlive it, and the run's events up to that tick stay as they are.
 */
TickRecord *record_new(Follower *follower, Run *run, int tick);
void record_free(TickRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TickRecord, record_free)

int record_tick(const TickRecord *record);
gint64 record_length(const TickRecord *record);

/* Why the tick failed, or NULL; and then the act in which it did, or -1. */
const GError *record_error(const TickRecord *record);
gint64 record_failing_act(const TickRecord *record);

/* `number` is from 0 to the length, less one. To step over a call, go to the act's `end`. */
const Noted *record_at(TickRecord *record, gint64 number);

/* The act before this one that is no deeper, for stepping back over a call; or -1. */
gint64 record_back_over(TickRecord *record, gint64 number);

/* The state part of the way through the tick: just after that act, or for one that calls a function
 * of the rule's, as that call begins. */
void record_state(TickRecord *record, gint64 number, State *state);

/* How many acts this line of the feature's rule had in the whole tick. */
gint64 record_count(const TickRecord *record, int feature, int line);

/* What the margin shows when the present act is `number`: for each deed of the feature's rule, its
 * latest act up to then, in the order of the text, as an array of `const Noted *`. Acts of an
 * earlier call of the rule or of a function, or of an earlier turn of a loop, are left out. */
GPtrArray *record_margin(TickRecord *record, int feature, gint64 number);

/* For the act of a loop's condition: the last act of turn `turn` (from 0) on that same occasion. */
gint64 record_end_of_turn(TickRecord *record, gint64 number, gint64 turn);

/* The first and the last act of a feature in this tick, or -1. */
gint64 record_first_of(const TickRecord *record, int feature);
gint64 record_last_of(const TickRecord *record, int feature);
