#include "../../race.h"

void steer(Race *game)
{
  Player *player = &game->player;

  player->direction = 0;
  if (game->input.held.left)
    player->direction -= 1;
  if (game->input.held.right)
    player->direction += 1;
}
