/* A new snake lies along a loop that passes once through every cell: to and fro down the rows,
 * and back up the first column. */
#include "scenes/snake/model.h"

/* The way that the loop is going as it enters this cell. */
static Cell way_into(Cell cell)
{
  const Cell left = {-1, 0};
  const Cell right = {1, 0};
  const Cell up = {0, -1};
  const Cell down = {0, 1};

  if (cell.x == 0)
    return cell.y == ROWS - 1 ? left : up;
  if (cell.y % 2 == 1)
    return cell.x == COLUMNS - 1 ? down : left;
  return cell.x == 1 && cell.y > 0 ? down : right;
}

void snake_lay_out(Snake *game)
{
  Cell *body = game->body;
  body[0] = (Cell){CLAMP(body[0].x, 0, COLUMNS - 1), CLAMP(body[0].y, 0, ROWS - 1)};
  for (int i = 1; i < game->length; i++) {
    Cell way = way_into(body[i - 1]);
    body[i] = (Cell){body[i - 1].x - way.x, body[i - 1].y - way.y};
  }
  game->heading = game->last_move = way_into(body[0]);
}
