#include "../../../../src/scenes/platformer/platformer.h"

void move(Platformer *game)
{
  Player *player = &game->player;

  player->on_ground = false;
  for (int i = 0; i < 4; i++) {
    player->x += player->vx / 4;
    double push = way_out(game).x;
    player->x += push;
    if (push != 0)
      player->vx = 0;

    player->y += player->vy / 4;
    push = way_out(game).y;
    player->y += push;
    if (push != 0)
      player->vy = 0;
    if (push < 0)
      player->on_ground = true;
  }
}
