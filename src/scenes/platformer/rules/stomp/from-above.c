#include "../../platformer.h"

void stomp(Platformer *game)
{
  Player *player = &game->player;

  for (int i = 0; i < ENEMY_COUNT; i++) {
    Enemy *enemy = &game->enemies[i];
    /* A little less than their boxes, to be kind. */
    bool touching = enemy->alive &&
                    fabs(player->x - enemy->x) < 18 &&
                    fabs(player->y - enemy->y) < 22;

    if (touching && player->vy > 0) {
      enemy->alive = false;
      player->vy = -game->jump_speed;
    } else if (touching) {
      player->hurt = true;
    }
  }
}
