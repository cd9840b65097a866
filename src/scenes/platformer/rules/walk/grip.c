#include "../../platformer.h"

void walk(Platformer *game)
{
  Player *player = &game->player;
  double wanted = 0;

  if (game->input.held.left)
    wanted -= game->speed;
  if (game->input.held.right)
    wanted += game->speed;

  double change = wanted - player->vx;
  player->vx += clamp(change, -game->grip, game->grip);
}
