#include "../../grid.h"

void detect(Grid *game)
{
  /* Further than any gem can be. */
  double nearest = 99;

  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      double down = row - game->player.row;
      double across = column - game->player.column;
      double steps = fabs(down) + fabs(across);

      if (game->map[row][column] == '*' && steps < nearest)
        nearest = steps;
    }
  }
  game->gem_distance = nearest;
}
