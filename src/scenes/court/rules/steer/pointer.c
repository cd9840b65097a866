#include "../../court.h"

void steer(Court *game)
{
  if (game->input.pointer_moved)
    game->left.target = game->input.pointer.y;
}
