#include "../../walker.h"

void key_down(Walker *game)
{
  if (game->key == LEFT)
    game->player.x -= game->speed;
  if (game->key == RIGHT)
    game->player.x += game->speed;
  if (game->key == UP)
    game->player.y -= game->speed;
  if (game->key == DOWN)
    game->player.y += game->speed;
}
