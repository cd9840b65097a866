#include "../../court.h"

void referee(Court *game)
{
  Keys key = game->input.pressed;
  bool won = game->left.score >= game->points_to_win ||
             game->right.score >= game->points_to_win;

  if (game->point_over) {
    game->waiting = true;
  } else if (game->waiting && (key.space || key.click)) {
    game->waiting = false;
    if (won) {
      game->left.score = 0;
      game->right.score = 0;
    }
  }
}
