#include "../../../../src/scenes/race/race.h"

void run(Race *game)
{
  Player *p = &game->player;
  double dt = game->dt;
  double move = p->direction * game->speed * dt;
  p->x = trunc((p->x + move) * 10) / 10;
}
