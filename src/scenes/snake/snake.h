/* The snake, as its rules see it. Places are in cells: x grows to the right and y downward. */
#pragma once

#include "engine/prelude.h"

enum {
  COLUMNS = 20,
  ROWS = 12,
  CELLS = COLUMNS * ROWS,
  QUEUE_SIZE = 2,
};

/* A place, or a direction: (1, 0) is right and (0, -1) is up. */
typedef struct {
  int x, y;
} Cell;

static inline bool same(Cell a, Cell b)
{
  return a.x == b.x && a.y == b.y;
}

static inline bool opposite(Cell a, Cell b)
{
  return a.x == -b.x && a.y == -b.y;
}

typedef struct {
  Cell body[CELLS]; /* body[0] is the head */
  int length;
  bool dead;

  Cell wanted;    /* the arrow that was just pressed */
  Cell heading;   /* the way that the next move will go */
  Cell last_move; /* the way that the last one went */
  Cell queue[QUEUE_SIZE];
  int queued;

  double timer, pace, hurry;
  bool time_to_move;

  Cell food;
  bool ate; /* in this move */
  int apples, score, bonus;

  double tick_rate;
  Input input;
  Random random;
  LessonValues lesson;
} Snake;
