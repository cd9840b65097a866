#include "../../platformer.h"

void clocks(Platformer *game)
{
  Player *player = &game->player;

  if (player->since_ground < LONG_AGO)
    player->since_ground += 1;
  if (player->on_ground)
    player->since_ground = 0;

  if (player->since_press < LONG_AGO)
    player->since_press += 1;
  if (game->input.pressed.space)
    player->since_press = 0;
}
