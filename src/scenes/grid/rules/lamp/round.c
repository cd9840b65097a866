#include "../../grid.h"

void lamp(Grid *game)
{
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      int down = row - game->player.row;
      int across = column - game->player.column;

      if (hypot(across, down) <= game->lamp_reach)
        game->screen[row][column] = game->map[row][column];
    }
  }
}
