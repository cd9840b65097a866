#include "../../bricks.h"

void steer(Bricks *game)
{
  Paddle *paddle = &game->paddle;
  double half = paddle->width / 2;

  if (game->input.pointer_moved)
    paddle->x = game->input.pointer.x;
  if (game->input.held.left)
    paddle->x -= paddle->speed;
  if (game->input.held.right)
    paddle->x += paddle->speed;

  paddle->x = clamp(paddle->x, game->edge.left + half,
                    game->edge.right - half);
}
