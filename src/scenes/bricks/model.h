/* The model of the bricks: what rules see, the plan of the wall, and the measures. */
#pragma once

#include "engine/cheers.h"
#include "engine/machine.h"
#include "scenes/bricks-features.h"
#include "scenes/bricks/bricks.h"

enum {
  BRICKS_WIDTH = 550,
  BRICKS_HEIGHT = 400,
  BRICKS_LIVES = 3,
  MOST_LIVES = 99,
  LONGEST_STREAK = 9999,
  LAST_LEVEL = 9999,
  BRICK_WIDTH = 50,
  WALL_COLUMNS = 10,
  WALL_ROWS = MAX_BRICKS / WALL_COLUMNS,
  BRICKS_PADDLE_THICKNESS = 10,
};

typedef enum {
  BRICKS_AID_BOX = FIRST_SCENE_AID,
  BRICKS_AID_HIT,
  BRICKS_AID_BEFORE,
  BRICKS_AID_LIST,
  BRICKS_AID_COUNT,
} BricksAid;

/* What the wall is built from. */
typedef struct {
  int rows, columns;
  double left, top;
  double brick_height;
  double gaps, bombs;
  int bomb_place;
} WallPlan;

/* Bricks by their places in the plan, one bit each. */
typedef guint64 BrickSet;

/* The ball and the bricks that it touches, before it bounces. */
typedef struct {
  Ball ball;
  Brick hits[MAX_HITS];
  int hit_count;
} Arrival;

/* What this tick's bounce did. */
typedef struct {
  Point normal; /* the way that the side it plainly came through faces; else (0, 0) */
  double speed_gain, shift;
  int spared;
} Bounce;

/* The latest tick at which the ball touched any brick. */
typedef struct {
  Ball ball;   /* as it arrived */
  Point after; /* its velocity once it had bounced */
  BrickSet bricks;
  int count;
  int tick;
} Impact;

/* The latest bomb. */
typedef struct {
  BrickSet before; /* the bricks that the rule found */
  int row, tick;
  int count;
  int removed, skipped, strays;
} Blast;

typedef struct {
  Bricks game;
  WallPlan plan, built;
  int built_level;
  BrickSet whole_wall;
  bool serving;

  Bounce bounce;
  Impact impact;
  int impacts, top_bounces, wrong_bounces, wrong_doubles;
  Blast blast;
  int returns;
  int best_score;
  Cheers cheers;
} BricksState;

extern const QuantityTable bricks_quantities;
extern const FeatureTable bricks_features;
extern const AidTable bricks_aids;
extern const TermTable bricks_terms;

void bricks_keep_counts(void *scene_state);

/* wall.c */
void bricks_build_wall(BricksState *state);
bool bricks_plan_changed(const BricksState *state);
Brick bricks_planned(const WallPlan *plan, int row, int column);
BrickSet brick_bit(const Brick *brick);
BrickSet bricks_among(const Brick *bricks, int count);

/* measures.c: each is told how things were before its feature ran. */
void bricks_measure_bounce(BricksState *state, const Arrival *arrival, int tick);
void bricks_measure_blast(BricksState *state, BrickSet before, int row, int tick);

static inline bool bricks_include(BrickSet bricks, int row, int column)
{
  return (bricks >> (row * WALL_COLUMNS + column)) & 1;
}
