#include "../../court.h"

void score(Court *game)
{
  Ball *ball = &game->ball;

  if (ball->x < -ball->radius) {
    game->right.score += 1;
    game->serve.to_right = false;
    game->point_over = true;
  }
  if (ball->x > 550 + ball->radius) {
    game->left.score += 1;
    game->serve.to_right = true;
    game->point_over = true;
  }
}
