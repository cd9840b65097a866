#include "../../court.h"

static bool someone_plays(Input input)
{
  Keys key = input.pressed;

  return input.pointer_moved || key.up || key.down || key.w ||
         key.s || key.space || key.click;
}

void autopilot(Court *game)
{
  Autopilot *pilot = &game->autopilot;

  if (someone_plays(game->input))
    pilot->on = false;
  if (!pilot->on)
    return;

  if (game->heading_right) {
    /* Off centre, so that its returns vary. */
    pilot->offset = random_between(&game->random, -24, 24);
    game->left.target = 200;
  } else {
    game->left.target = game->arrival + pilot->offset;
  }

  pilot->waited = game->waiting ? pilot->waited + 1 : 0;
  /* It serves after 0.8 seconds. */
  if (pilot->waited > 0.8 * game->tick_rate)
    game->input.pressed.space = true;
}
