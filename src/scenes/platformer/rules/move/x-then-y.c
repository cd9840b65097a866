#include "../../platformer.h"

static void push_x(Player *player, double push);
static void push_y(Player *player, double push);

void move(Platformer *game)
{
  Player *player = &game->player;
  player->on_ground = false;

  player->x += player->vx;
  push_x(player, way_out(game).x);
  player->y += player->vy;
  push_y(player, way_out(game).y);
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
