/* Right: separate axes, with its own corner test and
 * snapping. */
#include "../../../../src/scenes/platformer/platformer.h"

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

static bool solid(Platformer *game)
{
  for (int i = 0; i < 4; i++) {
    Point c =
      box_corner((Point){game->player.x, game->player.y}, i);
    if (tile_at(game, c.x, c.y) == '#')
      return true;
  }
  return false;
}

void move(Platformer *game)
{
  Player *player = &game->player;
  player->on_ground = false;
  player->x += player->vx;
  if (solid(game)) {
    double s = player->vx > 0 ? 1 : -1;
    push_x(player, tile_middle(player->x + s * 9.999) -
                     s * (TILE + PLAYER_WIDTH) / 2 -
                     player->x);
  }
  player->y += player->vy;
  if (solid(game)) {
    double s = player->vy > 0 ? 1 : -1;
    push_y(player, tile_middle(player->y + s * 13.999) -
                     s * (TILE + PLAYER_HEIGHT) / 2 -
                     player->y);
  }
}
