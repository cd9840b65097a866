#include "../../platformer.h"

static void push_x(Player *player, double push);
static void push_y(Player *player, double push);

void move(Platformer *game)
{
  Player *player = &game->player;
  player->on_ground = false;

  player->x += player->vx;
  player->y += player->vy;
  for (int i = 0; i < 4; i++) {
    Point out = way_out(game);
    if (fabs(out.x) < fabs(out.y))
      push_x(player, out.x);
    else
      push_y(player, out.y);
  }
}

static void push_x(Player *player, double push)
{
  player->x += push;
  if (push != 0)
    player->vx = 0;
}

static void push_y(Player *player, double push)
{
  player->y += push;
  if (push != 0)
    player->vy = 0;
  if (push < 0)
    player->on_ground = true;
}
