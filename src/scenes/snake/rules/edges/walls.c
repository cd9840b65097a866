#include "../../snake.h"

void edges(Snake *game)
{
  Cell head = game->body[0];

  if (head.x < 0 || head.x >= COLUMNS)
    game->dead = true;
  if (head.y < 0 || head.y >= ROWS)
    game->dead = true;
}
