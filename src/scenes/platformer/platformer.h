/* The platformer, as its rules see it. x grows to the right and y downward.
 *
 * The map has a character for each tile: '#' is solid, '^' and 'v' are spikes, 'o' is a coin,
 * 'c' a checkpoint and 'F' the flag. */
#pragma once

#include "engine/prelude.h"

enum {
  TILE = 30,
  MAP_COLUMNS = 20,
  MAP_ROWS = 15,
  PLAYER_WIDTH = 20,
  PLAYER_HEIGHT = 28,
  ENEMY_SIZE = 20,
  ENEMY_COUNT = 3,
  LONG_AGO = 999, /* more ticks than any rule forgives */
};

typedef struct {
  double x, y; /* the centre of its box */
  double vx, vy;
  bool on_ground;
  double since_ground, since_press; /* in ticks */
  bool hurt;
} Player;

typedef struct {
  double x, y;
  double vx;
  bool alive;
} Enemy;

typedef struct {
  Player player;
  double speed, grip;
  double gravity, max_fall;
  double jump_speed, hop_speed;
  double coyote, buffer; /* how many ticks late, and early, a press may be */

  char map[MAP_ROWS][MAP_COLUMNS];
  Enemy enemies[ENEMY_COUNT];
  Point checkpoint;
  double coins_left;
  bool finished;

  double tick_rate;
  Input input;
  Random random;
  LessonValues lesson;
} Platformer;

/* The tile at this point. Beyond the sides all is solid; above and below, empty. */
static inline char tile_at(const Platformer *game, double x, double y)
{
  double column = floor(x / TILE);
  double row = floor(y / TILE);
  if (!(column >= 0 && column < MAP_COLUMNS))
    return '#';
  if (!(row >= 0 && row < MAP_ROWS))
    return ' ';
  return game->map[(int)row][(int)column];
}

static inline void erase_tile(Platformer *game, double x, double y)
{
  double column = floor(x / TILE);
  double row = floor(y / TILE);
  if (column >= 0 && column < MAP_COLUMNS && row >= 0 && row < MAP_ROWS)
    game->map[(int)row][(int)column] = ' ';
}

/* The middle of the tile that holds this x, or this y. */
static inline double tile_middle(double position)
{
  return (floor(position / TILE) + 0.5) * TILE;
}

/* A corner of the player's box, from 0 to 3 in the order in which you read a page. It is a hair
 * inside the box, so that just touching a tile does not count as being in it. */
static inline Point box_corner(Point centre, int corner)
{
  double across = PLAYER_WIDTH / 2.0 - 0.001;
  double down = PLAYER_HEIGHT / 2.0 - 0.001;
  return (Point){corner % 2 == 0 ? centre.x - across : centre.x + across,
                 corner < 2 ? centre.y - down : centre.y + down};
}

/* Two ways out of the first solid tile that a box here is in: a push along x, or else one along y.
 * Both are 0 if it is in none. */
static inline Point way_out_from(const Platformer *game, Point centre)
{
  for (int i = 0; i < 4; i++) {
    Point corner = box_corner(centre, i);
    if (tile_at(game, corner.x, corner.y) == '#') {
      double dx = centre.x - tile_middle(corner.x);
      double dy = centre.y - tile_middle(corner.y);
      return (Point){copysign((TILE + PLAYER_WIDTH) / 2.0, dx) - dx,
                     copysign((TILE + PLAYER_HEIGHT) / 2.0, dy) - dy};
    }
  }
  return (Point){0, 0};
}

/* The same, for the player. */
static inline Point way_out(const Platformer *game)
{
  return way_out_from(game, (Point){game->player.x, game->player.y});
}
