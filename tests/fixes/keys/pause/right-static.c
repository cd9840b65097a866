#include "../../walker.h"

void toggle_pause(Walker *game)
{
  static bool was_down;
  bool is_down = list_has(&game->held, P);

  if (is_down && !was_down)
    game->paused = !game->paused;
  was_down = is_down;
}
