#include "../../../../src/scenes/walker/walker.h"

void toggle_pause(Walker *game)
{
  if (game->input.pressed.p)
    game->paused = !game->paused;
}
