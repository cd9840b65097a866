#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;
  bool just_left = player->since_ground < game->coyote;

  if (game->input.pressed.space &&
      (player->on_ground || just_left)) {
    player->vy = -game->jump_speed;
    player->since_ground = game->coyote;
  }
}
