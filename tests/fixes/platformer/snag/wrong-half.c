#include "../../../../src/scenes/platformer/platformer.h"

void move(Platformer *game)
{
  Player *player = &game->player;
  player->on_ground = false;

  player->x += player->vx;
  player->y += player->vy;
  for (int corner = 0; corner < 4; corner++) {
    Point out = way_out(game);
    if (fabs(out.x) < fabs(out.y) && fabs(out.y) > 2) {
      player->x += out.x;
      player->vx = 0;
    } else if (out.y != 0) {
      player->y += out.y;
      player->vy = 0;
      player->on_ground = out.y < 0;
    }
  }
}
