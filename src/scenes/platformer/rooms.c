#include "scenes/platformer/rooms.h"

#include <string.h>

/* An 'e' is where an enemy starts. Rows that are left out are empty. */
static const char *const rooms[ROOM_COUNT][MAP_ROWS] = {
  // clang-format off
  [ROOM_FLAT] = {
    [13] = "####################",
           "####################",
  },
  [ROOM_BLOCKS] = {
    [8]  = "                   #",
           "                   #",
           "#            ###   #",
           "#     ###          #",
           "#    ####         ##",
           "####################",
           "####################",
  },
  [ROOM_TUNNEL] = {
    [7]  = "   #########        ",
           "   #########        ",
           "   vvvvvvvvv       F",
           "                ####",
           "                ####",
           "     ^   ^      ####",
           "####################",
           "####################",
  },
  [ROOM_GAP] = {
    [10] = "              F     ",
           "########    ########",
           "########    ########",
           "########^^^^########",
           "####################",
  },
  [ROOM_DROP] = {
    [9]  = "####                ",
           "####                ",
           "####        F       ",
           "########  ##########",
           "########^^##########",
           "####################",
  },
  [ROOM_ENEMIES] = {
    [9]  = "              e     ",
           "            #####   ",
           "                    ",
           "    #    e   #      ",
           "####################",
           "####################",
  },
  [ROOM_LEVEL] = {
    [2]  = "       o    o       ",
           "                    ",
           "   c            e  F",
           "  ####   ##   ######",
           "                    ",
           "o        o    o     ",
           "##                  ",
           "##   e        ^ c   ",
           "########   #######  ",
           "     o      o      o",
           "                  ##",
           "     ^    e    ^  ##",
           "####################",
  },
  // clang-format on
};

static Enemy enemy_in_tile(int row, int column, bool mirrored)
{
  return (Enemy){.x = (column + 0.5) * TILE,
                 .y = (row + 1) * TILE - ENEMY_SIZE / 2.0,
                 .vx = mirrored ? 1 : -1,
                 .alive = true};
}

void room_build(Platformer *game, int room, bool mirrored)
{
  const char *const *rows = rooms[room >= 0 && room < ROOM_COUNT ? room : ROOM_FLAT];
  int enemies = 0;

  memset(game->map, ' ', sizeof game->map);
  memset(game->enemies, 0, sizeof game->enemies);
  game->coins_left = 0;
  for (int row = 0; row < MAP_ROWS; row++) {
    for (int column = 0; rows[row] && column < MAP_COLUMNS; column++) {
      char tile = rows[row][mirrored ? MAP_COLUMNS - 1 - column : column];
      if (tile != 'e')
        game->map[row][column] = tile;
      else if (enemies < ENEMY_COUNT)
        game->enemies[enemies++] = enemy_in_tile(row, column, mirrored);
      game->coins_left += tile == 'o';
    }
  }
}
