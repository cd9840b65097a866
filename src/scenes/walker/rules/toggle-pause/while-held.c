#include "../../walker.h"

void toggle_pause(Walker *game)
{
  bool p_is_down = list_has(&game->held, P);

  if (p_is_down)
    game->paused = !game->paused;
}
