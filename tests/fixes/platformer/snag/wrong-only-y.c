/* Wrong: walls no longer stop the player. */
#include "../../../../src/scenes/platformer/platformer.h"

void move(Platformer *game)
{
  Player *p = &game->player;
  p->on_ground = false;
  p->x += p->vx;
  p->y += p->vy;
  double py = way_out(game).y;
  if (py != 0) {
    p->y += py;
    p->vy = 0;
    if (py < 0)
      p->on_ground = true;
  }
}
