#include "../../../../src/scenes/snake/snake.h"

void steer(Snake *game)
{
  if (!opposite(game->wanted, game->heading)) {
    game->heading = game->wanted;
    game->timer = game->pace;
  }
}
