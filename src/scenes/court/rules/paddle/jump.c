#include "../../court.h"

void paddle(Court *game)
{
  game->left.y = game->left.target;
}
