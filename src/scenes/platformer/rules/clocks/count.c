#include "../../platformer.h"

void clocks(Platformer *game)
{
  Player *player = &game->player;

  player->since_ground += 1;
  if (player->on_ground)
    player->since_ground = 0;

  player->since_press += 1;
  if (game->input.pressed.space)
    player->since_press = 0;
}
