#include "../../platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;
  bool asked = game->input.pressed.space;
  bool allowed = player->on_ground;

  if (asked && allowed) {
    player->vy = -game->jump_speed;
  }
}
