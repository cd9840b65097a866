#include "../../grid.h"

void move(Grid *game)
{
  Keys pressed = game->input.pressed;
  Cell *player = &game->player;

  if (pressed.up && player->row > TOP_ROW)
    player->row -= 1;
  else if (pressed.down && player->row < BOTTOM_ROW)
    player->row += 1;
  else if (pressed.left && player->column > LEFT_COLUMN)
    player->column -= 1;
  else if (pressed.right && player->column < RIGHT_COLUMN)
    player->column += 1;
}
