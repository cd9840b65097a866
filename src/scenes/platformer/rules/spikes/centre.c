#include "../../platformer.h"

void spikes(Platformer *game)
{
  Player *player = &game->player;
  char tile = tile_at(game, player->x, player->y);

  if (tile == '^' || tile == 'v')
    player->hurt = true;
}
