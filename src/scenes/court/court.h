/* The court, as its rules see it. x grows to the right and y downward.
 * Angles are radians: 0 is up, PI / 2 right and PI down. */
#pragma once

#include "engine/prelude.h"

typedef struct {
  double x, y;
  double vx, vy;
  double speed, angle;
  double radius;
} Ball;

/* Where the inner face of each wall is. */
typedef struct {
  double top, bottom, left, right;
} Walls;

typedef struct {
  double angle;
  double turn_rate;
} Target;

typedef struct {
  bool to_right;
  double margin;
  double vx, vy; /* for a ball that has no angle of its own */
  double speed;
} Serve;

typedef struct {
  double x, y; /* its centre */
  double width, height;
  double facing; /* 1 on the left, where it faces right; -1 on the right */
  double target; /* the y that it is going to */
  double top_speed;
  double vy; /* how far it moved in this tick */
  int score;
} Paddle;

typedef struct {
  double way; /* 1 is clockwise, -1 the other way, and 0 no spin */
  double age; /* in ticks */
  double total, duration, chance;
} Spin;

/* What the opponent remembers from one tick to the next. */
typedef struct {
  bool decided, will_miss, locked;
} Mind;

/* Plays the left paddle in a demo, until a person does. */
typedef struct {
  bool on;
  double offset, waited;
} Autopilot;

typedef struct {
  Ball ball;
  Walls wall;
  double degrees;
  Target target;
  Serve serve;
  bool heading_right;

  Paddle left, right;
  double ease;
  bool by_pointer, two_players;
  Autopilot autopilot;

  /* A tick's move may be made in several legs, with collisions after each. */
  Point from;      /* where this leg began */
  double moved;    /* the share of the move that is done */
  bool unfinished; /* set it to ask for another leg */
  double substeps, cap;

  Paddle paddle; /* a copy of the one being tested: each has its turn */
  bool touching;
  double margin;
  Spin spin;

  double arrival;
  Mind mind;
  struct {
    double chance;
  } blunder;
  struct {
    double speed;
  } slow, follower;
  struct {
    double distance;
  } late;
  struct {
    double distance, chance;
  } human;
  struct {
    double skill;
  } tuned;

  bool point_over, waiting;
  int points_to_win;
  double speed_up;

  double tick_rate;
  Input input;
  Random random;
  LessonValues lesson;
} Court;

/* Where the ball's centre is when it just touches the front of this paddle. */
static inline double face_of(Paddle paddle, double radius)
{
  return paddle.x + paddle.facing * (paddle.width / 2 + radius);
}

/* Moves the right paddle, but never into a wall. */
static inline void step_by(Court *game, double step)
{
  double half = game->right.height / 2;
  game->right.y = clamp(game->right.y + step, game->wall.top + half, game->wall.bottom - half);
}

/* Eases the right paddle toward a target, as rules/paddle/limited.c does the left one. */
static inline void glide(Court *game, double target, double top_speed)
{
  game->right.target = target;
  step_by(game, clamp((target - game->right.y) * game->ease, -top_speed, top_speed));
}
