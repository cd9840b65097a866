#include "../../race.h"

void run(Race *game)
{
  static double owed;
  Player *player = &game->player;

  owed += player->direction * game->speed * game->dt;
  player->x += (int)owed;
  owed -= (int)owed;
}
