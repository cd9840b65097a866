#include "../../platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;
  bool asked = game->input.pressed.space;
  bool allowed = player->since_ground <= game->coyote;

  if (asked && allowed) {
    player->vy = -game->jump_speed;
    player->since_ground = LONG_AGO;
  }
}
