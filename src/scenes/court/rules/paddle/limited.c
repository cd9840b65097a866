#include "../../court.h"

void paddle(Court *game)
{
  Paddle *paddle = &game->left;
  double gap = paddle->target - paddle->y;
  double most = paddle->top_speed;
  double half = paddle->height / 2;

  paddle->y += clamp(gap * game->ease, -most, most);
  paddle->y = clamp(paddle->y, game->wall.top + half,
                    game->wall.bottom - half);
}
