#include "../../snake.h"

void edges(Snake *game)
{
  Cell *head = &game->body[0];

  head->x = (head->x + COLUMNS) % COLUMNS;
  head->y = (head->y + ROWS) % ROWS;
}
