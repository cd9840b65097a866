#include "../../../../src/scenes/race/race.h"

void run(Race *game)
{
  Player *player = &game->player;

  player->x +=
    player->direction * game->speed * game->frame_time;
}
