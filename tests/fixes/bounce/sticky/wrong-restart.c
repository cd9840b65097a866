#include "../../../../src/scenes/court/court.h"

/* Gets out of the wall by starting again from the middle. */
void walls(Court *game)
{
  Ball *ball = &game->ball;

  if (fabs(ball->x - 275) + ball->radius >= 265 ||
      fabs(ball->y - 200) + ball->radius >= 190) {
    ball->x = 275;
    ball->y = 200;
  }
}
