#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;
  if (player->since_ground > game->coyote)
    return;

  if (game->input.pressed.space ||
      player->since_press < game->buffer) {
    player->vy = -game->jump_speed;
    player->since_ground += 100;
    player->since_press += 100;
  }
}
