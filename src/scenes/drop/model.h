/* The drop's model: what rules see, plus the measures that they do not. */
#pragma once

#include "engine/cheers.h"
#include "engine/machine.h"
#include "scenes/drop-features.h"
#include "scenes/drop/drop.h"

enum {
  DROP_WIDTH = 550,
  DROP_HEIGHT = 460,
  MOVES_KEPT = 24,
  PEAKS_KEPT = 4,
};

typedef enum {
  DROP_AID_RULER = FIRST_SCENE_AID,
  DROP_AID_START,
  DROP_AID_SPEED,
  DROP_AID_MOVES,
  DROP_AID_DEPTH,
  DROP_AID_LEAP,
  DROP_AID_PEAKS,
  DROP_AID_REBOUND,
  DROP_AID_COUNT,
} DropAid;

typedef struct {
  double start_reach; /* the y that the ball had the energy to reach */
  double gained;
  double moved, pull;
  double height, sunk;
  int still;
  double ys[MOVES_KEPT + 1]; /* at each of the first ticks */
} Flight;

typedef struct {
  int count;
  double latest;
  double ys[PEAKS_KEPT]; /* the latest few, oldest first */
} Peaks;

typedef struct {
  int count;
  double impact, rebound, share;
} Bounce;

/* The ball as the floor's rule found it in this tick. */
typedef struct {
  double depth, vy;
} Contact;

/* A move from above the floor to below it. */
typedef struct {
  int tick; /* 0 until there is one */
  double from, to;
} Leap;

typedef struct {
  int tick; /* at which it reached the ball; 0 until one has */
  Hoop hoop;
} PastHoop;

typedef struct {
  Drop game;
  Flight flight;
  Peaks peaks;
  Bounce bounce;
  Contact contact;
  Leap leap;
  PastHoop past;
  int best_streak;
  Cheers cheers;
} DropState;

extern const QuantityTable drop_quantities;
extern const FeatureTable drop_features;
extern const AidTable drop_aids;
extern const TermTable drop_terms;

void drop_keep_counts(void *scene_state);
