#include "../../../../src/scenes/walker/walker.h"

void lose_focus(Walker *game)
{
  game->has_focus = false;
  game->paused = true;
}
