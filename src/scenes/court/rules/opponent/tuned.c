#include "../../court.h"

/* Most numbers here came from trial and error. */

static double guess(Court *game, double gap)
{
  Ball *ball = &game->ball;
  bool below = ball->y > game->right.y;
  bool rising = ball->vy < 0;

  if (below && rising)
    return ball->y + gap / 2;
  if (below)
    return ball->y - 100;
  if (rising)
    return ball->y + 100;
  return gap / 2 - ball->y;
}

static double how_far_past(Court *game, double gap)
{
  Ball *ball = &game->ball;
  bool steep = fabs(ball->vy) > fabs(ball->vx);
  bool close = game->right.x - ball->x < 70;

  if (close && steep)
    return 120;
  if (close)
    return 80;
  if (steep)
    return fmin(gap, 100);
  return fmin(gap, 60);
}

static double aim_past(Court *game, double gap)
{
  double past = how_far_past(game, gap);

  if (game->ball.y > game->right.y)
    return game->ball.y + past;
  return game->ball.y - past;
}

static void drift(Court *game)
{
  double target = game->right.y + 100;

  if (game->ball.vy < 0)
    target = game->right.y - 100;
  glide(game, target, game->right.top_speed / 3);
}

void opponent(Court *game)
{
  double net = 275;
  double gap = fabs(game->right.y - game->ball.y);
  double speed = game->right.top_speed;

  if (!game->heading_right || game->ball.x < net) {
    game->mind.locked = false;
    drift(game);
    return;
  }

  if (gap < game->tuned.skill)
    game->mind.locked = true;
  if (game->mind.locked)
    glide(game, aim_past(game, gap), speed);
  else
    glide(game, guess(game, gap), speed);
}
