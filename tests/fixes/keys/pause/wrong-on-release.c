#include "../../../../src/scenes/walker/walker.h"

void toggle_pause(Walker *game)
{
  bool p_is_down = list_has(&game->held, P);

  if (!p_is_down && game->p_was_down)
    game->paused = !game->paused;
  game->p_was_down = p_is_down;
}
