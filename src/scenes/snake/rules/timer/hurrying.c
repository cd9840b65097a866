#include "../../snake.h"

void timer(Snake *game)
{
  game->timer += 1 + game->apples * game->hurry;
  game->time_to_move = game->timer >= game->pace;

  if (game->time_to_move)
    game->timer = fmod(game->timer, game->pace);
}
