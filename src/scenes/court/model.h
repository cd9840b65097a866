/* The court's model: what rules see, plus the measures that they do not. */
#pragma once

#include "engine/cheers.h"
#include "engine/machine.h"
#include "scenes/court-features.h"
#include "scenes/court/court.h"

enum {
  COURT_WIDTH = 550,
  COURT_HEIGHT = 400,
};

typedef enum {
  COURT_AID_TICK = FIRST_SCENE_AID,
  COURT_AID_AXES,
  COURT_AID_POSITION,
  COURT_AID_COMPONENTS,
  COURT_AID_CONTACT,
  COURT_AID_FLIPS,
  COURT_AID_SLOPE,
  COURT_AID_TRIANGLE,
  COURT_AID_ANGLE,
  COURT_AID_MIRROR,
  COURT_AID_AIM,
  COURT_AID_BELIEF,
  COURT_AID_TARGET,
  COURT_AID_SERVES,
  COURT_AID_SCORE,
  COURT_AID_RALLY,
  COURT_AID_STEERING,
  COURT_AID_BOXES,
  COURT_AID_RATTLE,
  COURT_AID_LEAP,
  COURT_AID_LEGS,
  COURT_AID_SHOTS,
  COURT_AID_OFFSET,
  COURT_AID_FAN,
  COURT_AID_SPIN,
  COURT_AID_PREDICTION,
  COURT_AID_INTENT,
  COURT_AID_MISSES,
  COURT_AID_TOURNAMENT,
  COURT_AID_PACE,
  COURT_AID_DEPTH,
  COURT_AID_SHAKES,
  COURT_AID_COUNT,
} CourtAid;

/* The latest bounce off a wall. */
typedef struct {
  Point place;
  double sunk;
  double angle_in, angle_out;
} Contact;

typedef struct {
  int bounces;
  int flips; /* bounces on one tick after another */
  int false_bounces, skewed_bounces, missed_bounces;
  double shoved;
  double sunk;
  bool ploughing;
  Contact contact;
} WallMeasures;

typedef struct {
  double aim_error;
  bool belief_wrong;
  double turned;
  double turn_gap;
  double turn_detour;
  double turn_excess;
} AngleMeasures;

typedef struct {
  int count;
  int ticks;
  double slant;
  bool wrong_side;
} ServeMeasures;

typedef enum {
  SIDE_LEFT,
  SIDE_RIGHT,
  SIDE_COUNT,
} Side;

typedef struct {
  int hits;
  double speed;
  double gap;    /* up or down to the ball */
  int reversals; /* changes between going up and going down */
  double last_step;
  double depth;    /* how far in the ball last bounced */
  double incoming; /* the ball's angle when it last came this way */
  bool touched;    /* in this tick */
} PaddleMeasures;

/* The latest bounce off a paddle, and counts of them all. */
typedef struct {
  Point place;
  double offset, depth;
  double angle;
  double tilt; /* below level; negative is above */
  int tick;
  int flips, most_flips; /* on one tick after another */
  int phantoms, unnoticed;
  int skewed, missed;
  double shoved;
  int rally, best_rally;
} HitMeasures;

typedef struct {
  Point from, to;
} Leg;

enum {
  MAX_LEGS = 32,
};

typedef struct {
  int tunnels;
  int leaps;
  Leg leap; /* the latest leg to cross the front of a paddle */
  bool leap_tunnelled;
  int leg_count;
  Point stops[MAX_LEGS + 1]; /* where this tick's legs began, and the last one ended */
} PathMeasures;

typedef struct {
  int count;
  int reversals;
  double turned;
  double slant;
} SpinMeasures;

typedef struct {
  Court game;
  bool serve_first;
  WallMeasures walls;
  AngleMeasures angles;
  ServeMeasures serves;
  PaddleMeasures paddles[SIDE_COUNT];
  HitMeasures hit;
  PathMeasures path;
  SpinMeasures spins;
  Cheers cheers;
} CourtState;

extern const QuantityTable court_quantities;
extern const FeatureTable court_features;
extern const AidTable court_aids;
extern const TermTable court_terms;

void court_keep_counts(void *scene_state);

static inline const Paddle *court_paddle(const Court *game, Side side)
{
  return side == SIDE_LEFT ? &game->left : &game->right;
}

/* The left paddle comes with the rules that use it, and the right one when its wall is gone. */
static inline int court_paddle_count(const Machine *machine, const Court *game)
{
  if (!machine->rules[COURT_PADDLE] && !machine->rules[COURT_TOUCH])
    return 0;
  return game->wall.right > COURT_WIDTH ? 2 : 1;
}

/* In a game: whether this ball was served with no wait for the player. */
static inline bool court_serves_unasked(const Machine *machine, const CourtState *state)
{
  return state->cheers.lively && state->serves.count > 0 && machine->rules[COURT_SCORE] &&
         !machine->rules[COURT_REFEREE];
}

static inline bool court_clear_of_walls(const Court *game)
{
  const Ball *ball = &game->ball;
  Walls wall = game->wall;
  return ball->y > wall.top + ball->radius && ball->y < wall.bottom - ball->radius &&
         ball->x > wall.left + ball->radius && ball->x < wall.right - ball->radius;
}

/* The way to the wall that the ball is heading for and exactly touches: each part is -1, 0 or 1. */
static inline Point court_wall_just_touched(const Court *game)
{
  const Ball *ball = &game->ball;
  Walls wall = game->wall;
  bool left = ball->x == wall.left + ball->radius && ball->vx < 0;
  bool right = ball->x == wall.right - ball->radius && ball->vx > 0;
  bool top = ball->y == wall.top + ball->radius && ball->vy < 0;
  bool bottom = ball->y == wall.bottom - ball->radius && ball->vy > 0;
  return (Point){right - left, bottom - top};
}

/* Where the ball's centre has to be to touch the paddle, as distances from the paddle's own. */
static inline Point court_reach(const Paddle *paddle, const Ball *ball)
{
  return (Point){paddle->width / 2 + ball->radius, paddle->height / 2 + ball->radius};
}
