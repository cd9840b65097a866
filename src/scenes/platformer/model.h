/* The platformer's model: what rules see, plus the round and the measures that they do not. */
#pragma once

#include "engine/cheers.h"
#include "engine/machine.h"
#include "scenes/platformer-features.h"
#include "scenes/platformer/platformer.h"

enum {
  PLATFORMER_WIDTH = MAP_COLUMNS * TILE,
  PLATFORMER_HEIGHT = MAP_ROWS * TILE,
  PLATFORMER_TICK_RATE = 60,
  ARC_COUNT = 3,
  ARC_DOTS = 36,
  TICKS_PER_DOT = 2,
  HURT_TICKS = 36,
  FINISH_TICKS = 180,
};

typedef enum {
  PLATFORMER_AID_KEYS = FIRST_SCENE_AID,
  PLATFORMER_AID_MAP,
  PLATFORMER_AID_TILES,
  PLATFORMER_AID_GROUND,
  PLATFORMER_AID_PUSH,
  PLATFORMER_AID_SEAM,
  PLATFORMER_AID_ARC,
  PLATFORMER_AID_AIR,
  PLATFORMER_AID_CENTRE,
  PLATFORMER_AID_CLOCKS,
  PLATFORMER_AID_COYOTE,
  PLATFORMER_AID_BUFFER,
  PLATFORMER_AID_FEELERS,
  PLATFORMER_AID_RACE,
  PLATFORMER_AID_COUNT,
} PlatformerAid;

/* Lessons pick a room by its number, so new ones go last. */
typedef enum {
  ROOM_FLAT,
  ROOM_BLOCKS,
  ROOM_TUNNEL,
  ROOM_GAP,
  ROOM_DROP,
  ROOM_ENEMIES,
  ROOM_LEVEL,
  ROOM_COUNT,
} Room;

/* One go at a room, from the start to the flag. Times are in seconds. */
typedef struct {
  int room;    /* the one that is in the map */
  Point start; /* before any mirroring */
  int coins;   /* how many it began with */
  int wait;    /* ticks until play goes on, after a mishap or the flag */
  int ticks;
  double time, to_beat, best;
  bool won;
  int finishes, mishaps, stomps;
} Round;

/* The latest tick on which the box's front corner reached a new tile of the floor. */
typedef struct {
  double across, down; /* how far in its velocity alone would take it */
  bool leftward;
  bool pushed_back;
} Seam;

typedef struct {
  Point push; /* from where its velocity alone would take it, to where it ended up */
  double excess;
  Point speed_error;
  bool false_ground;
  bool sunk;
  int snags;
  int faults;
  Seam seam;
} MoveMeasures;

/* The path of one jump. */
typedef struct {
  Point dots[ARC_DOTS];
  Point peak;
  int ticks; /* 0 for a jump that has not happened */
  bool from_air;
} Arc;

/* A press of the jump key that was late or early. */
typedef struct {
  Point place;
  int ticks; /* by how many; 0 when there has been none */
  bool jumped;
} Press;

typedef struct {
  /* The same two clocks that rules have, kept where no rule can touch them. */
  int since_ground, since_press;
  Point pressed_at;
  Press late, early;
  int count, chain;
  int in_air, unasked, wrong_speed, shoves;
  int lost_on_time, lost_late, lost_early;
  int buffered;
} JumpMeasures;

typedef struct {
  Arc arcs[ARC_COUNT]; /* the latest first */
  bool flying;
  double height; /* of the latest jump that has landed */
  int ticks;
} FlightMeasures;

typedef struct {
  Platformer game;
  int room;
  double par;
  Round round;
  MoveMeasures moves;
  JumpMeasures jumps;
  FlightMeasures flights;
  Cheers cheers;
} PlatformerState;

extern const QuantityTable platformer_quantities;
extern const FeatureTable platformer_features;
extern const AidTable platformer_aids;
extern const TermTable platformer_terms;

void platformer_keep_counts(void *scene_state);

static inline Point player_centre(const Player *player)
{
  return (Point){player->x, player->y};
}

/* Counts one more, stopping at the top of an int. */
static inline void count_up(int *count)
{
  *count += *count < G_MAXINT;
}
