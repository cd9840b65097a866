#include "../../../../src/scenes/platformer/platformer.h"

void jump(Platformer *game)
{
  Player *player = &game->player;

  bool floor_below =
    way_out_from(game, (Point){player->x, player->y + 1}).y !=
    0;
  if (game->input.pressed.space && floor_below)
    player->vy = -game->jump_speed;
}
