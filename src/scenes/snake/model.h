/* The snake's model: what rules see, plus the measures that they do not. */
#pragma once

#include "engine/cheers.h"
#include "engine/machine.h"
#include "scenes/snake-features.h"
#include "scenes/snake/snake.h"

enum {
  SNAKE_WIDTH = 550,
  SNAKE_HEIGHT = 400,
  SNAKE_CELL_SIDE = 26,
  SNAKE_BOARD_LEFT = 15,
  SNAKE_BOARD_TOP = 48,
};

typedef enum {
  SNAKE_AID_TIMER = FIRST_SCENE_AID,
  SNAKE_AID_HEADING,
  SNAKE_AID_SEGMENTS,
  SNAKE_AID_QUEUE,
  SNAKE_AID_CROWDING,
  SNAKE_AID_COUNT,
} SnakeAid;

enum {
  PRESSES_KEPT = 6,
};

typedef struct {
  Cell way;
  double timer;
} Press;

/* The time from one move to the next. */
typedef struct {
  Cell way_before;
  bool backlog; /* it began with turns still in the queue */
  int press_count;
  Press presses[PRESSES_KEPT];
} Wait;

typedef struct {
  Wait wait; /* the present one, or the one in which the game ended */
  int moves;
  int reversals;
  int missteps;
  int strays, first_stray;
  int covered;
  int bite_length, bite_segment;
  bool food_buried, food_outside;
  bool food_by_chance;
} SnakeMeasures;

/* What every new game starts from. */
typedef struct {
  Cell head, food;
  int length;
} Opening;

typedef struct {
  Snake game;
  bool waiting;
  int best;
  int known_length; /* to tell when a slider has changed the length */
  Opening opening;
  SnakeMeasures seen;
  Cheers cheers;
} SnakeState;

extern const QuantityTable snake_quantities;
extern const FeatureTable snake_features;
extern const AidTable snake_aids;
extern const TermTable snake_terms;
extern const Study snake_apples_study;

void snake_keep_counts(void *scene_state);

/* Lays the body out behind the head, without crossing itself at any length, and heads onward. */
void snake_lay_out(Snake *game);

void snake_measure_press(SnakeState *state);
/* `before` is the game as it was just before the body moved. */
void snake_measure_move(SnakeState *state, const Snake *before);
void snake_measure_board(SnakeState *state);

static inline bool snake_cell_is_on_board(Cell cell)
{
  return cell.x >= 0 && cell.x < COLUMNS && cell.y >= 0 && cell.y < ROWS;
}

static inline bool snake_game_is_over(const Snake *game)
{
  return game->dead || game->length == CELLS;
}
