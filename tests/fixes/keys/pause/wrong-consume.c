#include "../../../../src/scenes/walker/walker.h"

void toggle_pause(Walker *game)
{
  bool down = list_has(&game->held, P);
  if (down) {
    game->paused = !game->paused;
    list_remove(&game->held, list_find(&game->held, P));
  }
}
