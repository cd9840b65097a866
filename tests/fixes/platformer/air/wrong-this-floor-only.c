#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;

  if (game->input.pressed.space && player->y >= 376)
    player->vy = -game->jump_speed;
}
