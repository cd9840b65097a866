#include "../../snake.h"

void move(Snake *game)
{
  game->body[0].x += game->heading.x;
  game->body[0].y += game->heading.y;

  game->last_move = game->heading;
}
