/* Follows the paused tick line by line. The record of the tick has every act, so stepping forward
 * or back only moves through it. */
#pragma once

#include "play/play.h"

typedef enum {
  STRIDE_OVER, /* a call of the rule's own functions is one step */
  STRIDE_INTO,
} Stride;

/* Only while paused, and never while someone is predicting. */
bool play_can_follow(const Play *play);

/* The tick that the track shows, or is being stepped through. NULL if it cannot be followed. */
TickRecord *play_record(const Play *play, Track *track);

/* The act that is being stepped on, or NULL. It lasts as record_at()'s does. */
const Noted *play_present_act(const Play *play);

/* The tracks whose code is followed: those on show, with a fault's in place of the first. */
int play_followed(const Play *play, Track *followed[VERSION_COUNT]);

/* The track to draw on that side of the stage. */
Track *play_on_stage(const Play *play, Version version);

/* Each of these pauses, opens the following, and announces. */

/* To the feature's fault, or else to its first act in this tick or the next in which it runs. */
void play_step_in(Play *play, int feature);
void play_step_to_halt(Play *play);
void play_step_on(Play *play, Stride stride);
void play_step_back(Play *play, Stride stride);
void play_step_to(Play *play, Track *track, int tick, gint64 act);

/* In Both: to the same place in the other run. */
void play_step_across(Play *play);

/* Back to whole ticks. */
void play_close_following(Play *play);

/* The loop that the present act is in, and which of its turns that is, from 0. */
typedef struct {
  gint64 act; /* of its condition; or NO_ACT, with no such loop */
  int deed;
  gint64 turn, turns;
} Looping;

Looping play_present_loop(const Play *play);
void play_pick_turn(Play *play, gint64 turn);
