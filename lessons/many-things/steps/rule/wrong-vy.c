void walls(Court *game)
{
  Ball *ball = &game->ball;
  Walls wall = game->wall;

  if (ball->y <= wall.top || ball->y >= wall.bottom)
    ball->vy = -ball->vy;

  if (ball->x <= wall.left || ball->x >= wall.right)
    ball->vx = -ball->vy;
}
