#include "../../court.h"

void steer(Court *game)
{
  Paddle *paddle = &game->left;
  Keys held = game->input.held;
  bool up = held.w || (held.up && !game->two_players);
  bool down = held.s || (held.down && !game->two_players);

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
