/* Wrong: misjudges side hits near a corner. */
#include "../../../../src/scenes/bricks/bricks.h"

void bounce(Bricks *game)
{
  Ball *b = &game->ball;
  double r = b->radius;
  for (int i = 0; i < game->hit_count; i++) {
    Brick k = game->hits[i];
    if (b->old_y > k.top && b->old_y < k.bottom)
      b->vx = -b->vx;
    else
      b->vy = -b->vy;
  }
}
