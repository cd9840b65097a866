#include "../../court.h"

void steer(Court *game)
{
  Paddle *paddle = &game->left;
  bool up = game->input.held.up;
  bool down = game->input.held.down;

  if (game->input.pointer_moved)
    game->by_pointer = true;
  if (up || down)
    game->by_pointer = false;

  paddle->target = paddle->y;
  if (game->by_pointer)
    paddle->target = game->input.pointer.y;
  if (up)
    paddle->target -= 100;
  if (down)
    paddle->target += 100;
}
