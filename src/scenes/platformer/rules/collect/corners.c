#include "../../platformer.h"

void collect(Platformer *game)
{
  Point centre = {game->player.x, game->player.y};

  for (int corner = 0; corner < 4; corner++) {
    Point at = box_corner(centre, corner);
    char tile = tile_at(game, at.x, at.y);

    if (tile == 'o') {
      erase_tile(game, at.x, at.y);
      game->coins_left -= 1;
    }
    if (tile == 'c') {
      game->checkpoint.x = tile_middle(at.x);
      game->checkpoint.y = tile_middle(at.y);
    }
    if (tile == 'F' && game->coins_left == 0)
      game->finished = true;
  }
}
