/* A game of Breakout, as its rules see it. x grows to the right and y downward. */
#pragma once

#include "engine/prelude.h"

enum {
  MAX_BRICKS = 60,
  MAX_HITS = 8,
};

/* For hitting bricks it counts as a box, which reaches one radius from its centre each way. */
typedef struct {
  double x, y;
  double old_x, old_y; /* where it was before this tick's move */
  double vx, vy;
  double radius;
} Ball;

typedef struct {
  double x; /* its centre */
  double top;
  double width;
  double speed;
} Paddle;

typedef struct {
  double left, right, top, bottom;
} Edges;

typedef struct {
  double left, right, top, bottom;
  int row, column;
  bool bomb;
} Brick;

typedef struct {
  Ball ball;
  Paddle paddle;
  Edges edge;

  Brick bricks[MAX_BRICKS];
  int brick_count;
  /* The bricks that the ball touches in this tick. They break once it has bounced. */
  Brick hits[MAX_HITS];
  int hit_count;
  int bomb_row;

  double speed, extra_speed; /* the paddle sends the ball at their sum */
  double speed_gain;
  int streak; /* bricks broken since the ball left the paddle */
  int score, lives, level;

  double tick_rate;
  Input input;
  Random random;
  LessonValues lesson;
} Bricks;

/* Adds it to the hits, if there is room. */
static inline void add_hit(Bricks *game, Brick brick)
{
  if (game->hit_count >= 0 && game->hit_count < MAX_HITS)
    game->hits[game->hit_count++] = brick;
}

/* Every brick after it moves back one place, to close the gap. */
static inline void remove_brick(Bricks *game, int place)
{
  if (place < 0 || place >= game->brick_count || game->brick_count > MAX_BRICKS)
    return;
  game->brick_count--;
  for (int i = place; i < game->brick_count; i++)
    game->bricks[i] = game->bricks[i + 1];
}
