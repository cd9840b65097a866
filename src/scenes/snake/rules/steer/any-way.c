#include "../../snake.h"

void steer(Snake *game)
{
  game->heading = game->wanted;
}
