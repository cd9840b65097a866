/* The race's model: what rules see, plus the three computers that run them. */
#pragma once

#include "engine/cheers.h"
#include "engine/machine.h"
#include "scenes/race-features.h"
#include "scenes/race/race.h"

enum {
  RACE_WIDTH = 550,
  RACE_HEIGHT = 400,
  /* 30, 60 and 144 all divide this. A lower tick rate is slow motion: computers cannot tell. */
  RACE_TICKS_A_SECOND = 720,
  STRIP_TICKS = 120,
  LONGEST_FREEZE = 2000, /* milliseconds */
  /* In one frame: enough for the shortest fixed step, after a freeze, at 1 fps. */
  MAX_UPDATES = (LONGEST_FREEZE / 1000 + 1) * RACE_TICKS_A_SECOND,
};

typedef enum {
  RACE_AID_LANES = FIRST_SCENE_AID,
  RACE_AID_COLUMNS,
  RACE_AID_FRAMES,
  RACE_AID_SAVINGS,
  RACE_AID_PACE,
  RACE_AID_LEAP,
  RACE_AID_COUNT,
} RaceAid;

/* Between ticks, `game` holds the MEDIUM computer's values. */
enum {
  SLOW,
  MEDIUM,
  FAST,
  COMPUTER_COUNT,
};

typedef struct {
  guint8 drawn;
  guint8 updates;
} StripMark;

typedef struct {
  double fps;
  double progress; /* toward its next frame, which is due at RACE_TICKS_A_SECOND */
  int frame_tick;  /* of its latest frame */
  KeySet tapped;   /* since its latest update */

  /* Its own copies of what differs from one computer to another. */
  Player player;
  double frame_time, dt, updates, saved;

  int frames;
  double game_time;
  double ideal_x, drift;
  double left_pace, right_pace;
  double leap_from, leap;
  double peak;
  Player fallen;                /* as its latest fall left it */
  Player real_body;             /* one that took off with it, and flies as a real body does */
  double fall_drift;            /* how far below that one it is */
  StripMark strip[STRIP_TICKS]; /* one for each tick, written round and round */
} Computer;

typedef struct {
  double length; /* milliseconds */
  double every;  /* seconds */
} Lag;

/* Each but the last is that of the computer on which it is worst. */
typedef struct {
  double run_drift, fall_drift, clock_drift;
  double run, jump, clock; /* sizes, with no sign */
  int through;
} Errors;

typedef struct {
  Race game;
  Computer computers[COMPUTER_COUNT];
  Lag lag;
  Errors errors;
  int best_score;
  Cheers cheers;
} RaceState;

extern const QuantityTable race_quantities;
extern const FeatureTable race_features;
extern const AidTable race_aids;
extern const TermTable race_terms;

void race_keep_counts(void *scene_state);

/* Whether lag keeps every computer from finishing a frame at this tick. */
bool race_is_frozen(Lag lag, int tick);

/* Whether its latest jump has stopped rising, so that `peak` is that jump's whole height. */
static inline bool computer_has_peaked(const Computer *computer)
{
  return computer->peak > 0 && computer->player.vy >= 0;
}

/* How high a real jump would go. */
double race_true_peak(const Race *game);
