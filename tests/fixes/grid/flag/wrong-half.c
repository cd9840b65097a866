#include "../../../../src/scenes/grid/grid.h"

/* Any key lowers the flag, even one that only pushes against
 * the border. */
void eat(Grid *game)
{
  Keys pressed = game->input.pressed;
  if (pressed.left || pressed.right || pressed.up ||
      pressed.down)
    game->scored = false;

  if (game->map[game->player.row][game->player.column] !=
        ' ' &&
      !game->scored) {
    game->score += 1;
    game->scored = true;
  }
}
