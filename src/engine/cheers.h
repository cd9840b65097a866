/* What makes a scene feel like a game: a sound and a splash for a hit, a point or a win.
 *
 * A scene only counts such things. The tick at which each count last went up is kept in its state,
 * so a splash rewinds with everything else. It is all off unless a step sets `lively`. */
#pragma once

#include "engine/machine.h"

enum {
  ROUND_NUMBER = 10, /* a game that has no end celebrates after every so many points */
};

/* From the least to the most important. */
typedef enum {
  CHEER_BUMP,
  CHEER_JUMP,
  CHEER_HIT,
  CHEER_POINT,
  CHEER_HURT,
  CHEER_LOSS,
  CHEER_WIN,
  CHEER_COUNT,
} CheerKind;

/* How often each has happened. Only going up matters, so a loss of lives can be given as -lives. */
typedef struct Tally {
  int counts[CHEER_COUNT];
  Point place; /* the body's x and y */
} Tally;

typedef struct {
  int tick; /* 0 if it has not happened */
  float x, y;
} Cheer;

typedef struct {
  bool lively;
  int tallied_at;
  Tally tally;
  Cheer latest[CHEER_COUNT];
  int points; /* won at the latest CHEER_POINT */
} Cheers;

/* At the end of each tick of a scene that has a `tally`. */
void cheers_follow(const Machine *machine, State *state);

/* Such a scene's `sounds`: that of the most important thing that happened in this tick. */
int cheers_sounds(const Scene *scene, const State *now, Sound sounds[MAX_SOUNDS_IN_A_TICK]);
