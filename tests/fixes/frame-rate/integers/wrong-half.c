#include "../../../../src/scenes/race/race.h"

void run(Race *game)
{
  game->player.x +=
    round(game->dt * game->speed * game->player.direction);
}
