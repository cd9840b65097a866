/* What the snake's board and its notes share. */
#pragma once

#include "draw/view.h"
#include "scenes/boxes.h"
#include "scenes/snake/model.h"

enum {
  BOARD_WIDTH = COLUMNS * SNAKE_CELL_SIDE,
  BOARD_HEIGHT = ROWS * SNAKE_CELL_SIDE,
};

static inline const SnakeState *snake_of(const Moment *moment)
{
  return (const SnakeState *)moment->state->bytes;
}

static inline Point cell_centre(Cell cell)
{
  return (Point){SNAKE_BOARD_LEFT + (cell.x + 0.5) * SNAKE_CELL_SIDE,
                 SNAKE_BOARD_TOP + (cell.y + 0.5) * SNAKE_CELL_SIDE};
}

/* A head that has hit a wall is drawn against it, where it can still be seen. */
static inline Point head_centre(const Snake *game)
{
  Point centre = cell_centre(game->body[0]);
  return (Point){clamp(centre.x, SNAKE_BOARD_LEFT, SNAKE_BOARD_LEFT + BOARD_WIDTH),
                 clamp(centre.y, SNAKE_BOARD_TOP, SNAKE_BOARD_TOP + BOARD_HEIGHT)};
}

static inline Ink snake_ink(Look look)
{
  return look == LOOK_PLAIN ? INK_GOOD : look_ink(look);
}

/* The aids that the moment shows, then the score and any message. */
void snake_draw_notes(Canvas *canvas, const Moment *moment);
