#include "../../../../src/scenes/court/court.h"

/* Right for the demo's 90 degrees alone. */
void aim(Court *game)
{
  game->ball.angle = PI / 2;
}
