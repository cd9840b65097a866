#include "../../../../src/scenes/snake/snake.h"

void steer(Snake *game)
{
  Cell next = {game->body[0].x + game->wanted.x,
               game->body[0].y + game->wanted.y};
  if (!same(next, game->body[1]))
    game->heading = game->wanted;
}
