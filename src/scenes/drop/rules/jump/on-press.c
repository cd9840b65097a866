#include "../../drop.h"

void jump(Drop *game)
{
  Keys pressed = game->input.pressed;

  if (pressed.space || pressed.up || pressed.click)
    game->ball.vy = -game->kick;
}
