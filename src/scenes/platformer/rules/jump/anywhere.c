#include "../../platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;
  bool asked = game->input.pressed.space;

  if (asked) {
    player->vy = -game->jump_speed;
  }
}
