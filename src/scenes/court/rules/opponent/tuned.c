#include "../../court.h"

static double guess(Ball *ball, Paddle paddle, double gap)
{
  bool rising = ball->vy < 0;

  if (paddle.y < ball->y)
    return rising ? ball->y + gap / 2 : ball->y - 100;
  return rising ? ball->y + 100 : gap / 2 - ball->y;
}

static double aim_past(Ball *ball, Paddle paddle, double gap)
{
  bool steep = fabs(ball->vy) > fabs(ball->vx);
  double past = fmin(gap, steep ? 100 : 60);

  if (paddle.x - ball->x < 70)
    past = steep ? 120 : 80;
  return paddle.y < ball->y ? ball->y + past : ball->y - past;
}

void opponent(Court *game)
{
  Ball *ball = &game->ball;
  double gap = fabs(game->right.y - ball->y);
  double speed = game->right.top_speed;

  if (!game->heading_right || ball->x < 275) {
    double drift = ball->vy < 0 ? -100 : 100;
    game->mind.locked = false;
    glide(game, game->right.y + drift, speed / 3);
    return;
  }

  if (gap < game->tuned.skill)
    game->mind.locked = true;
  if (game->mind.locked)
    glide(game, aim_past(ball, game->right, gap), speed);
  else
    glide(game, guess(ball, game->right, gap), speed);
}
