/* The grid, as its rules see it. Rows grow downward and columns to the right.
 * A cell holds one character: ' ' nothing, 'X' a point, '#' rock, '.' earth, '$' gold, '*' a gem
 * or '!' a trap. */
#pragma once

#include "engine/prelude.h"

/* The rows above TOP_ROW belong to the score, as on a text screen. */
enum {
  TOP_ROW = 4,
  BOTTOM_ROW = 20,
  LEFT_COLUMN = 1,
  RIGHT_COLUMN = 14,
  ROWS = BOTTOM_ROW + 2,
  COLUMNS = RIGHT_COLUMN + 2,
};

typedef struct {
  int row, column;
} Cell;

typedef struct {
  int gold, gem, trap;
} Worth;

typedef struct {
  char map[ROWS][COLUMNS];    /* what is there */
  char screen[ROWS][COLUMNS]; /* what is shown */

  Cell player;
  Cell previous; /* where the player was before this tick */
  bool moved;    /* the player changed cell in this tick */

  int score;
  bool scored;
  Worth worth;

  int digs;
  int digs_per_gem;
  double lamp_reach;
  double gem_distance;

  double tick_rate;
  Input input;
  Random random;
  LessonValues lesson;
} Grid;
