/* What the names in the platformer's rules mean, when they are no quantity. */
#include "i18n/i18n.h"
#include "scenes/platformer/model.h"

static const Term terms[] = {
  {.name = "game.player", .meaning = N_("The box that you steer.")},
  {.name = "game.map",
   .meaning =
     N_("The level, as map[row][column]: '#' is solid, '^' and 'v' are spikes, 'o' is a coin.")},
  {.name = "game.checkpoint", .meaning = N_("Where the player comes back after being hurt.")},
  {.name = "game.checkpoint.x", .meaning = N_("The x at which the player comes back.")},
  {.name = "game.checkpoint.y", .meaning = N_("The y at which the player comes back.")},
  {.name = "game.enemies", .meaning = N_("The list of enemies. enemies[0] is the first.")},
  {.name = "game.enemies.x", .meaning = N_("How far this enemy's centre is from the left.")},
  {.name = "game.enemies.y", .meaning = N_("How far down this enemy's centre is from the top.")},
  {.name = "game.enemies.vx", .meaning = N_("How far this enemy walks to the right on each tick.")},
  {.name = "game.enemies.alive", .meaning = N_("True until this enemy is squashed.")},
  {.name = ".x", .meaning = N_("Its sideways part. Positive is to the right.")},
  {.name = ".y", .meaning = N_("Its vertical part. Positive is downward.")},
  {.name = "Platformer", .meaning = N_("The type of this game: a player, a map and its enemies.")},
  {.name = "TILE", .meaning = N_("The side of a tile: 30 px.")},
  {.name = "ENEMY_COUNT", .meaning = N_("How many enemies the list holds: 3.")},
  {.name = "LONG_AGO", .meaning = N_("999 ticks: longer ago than any margin forgives.")},
  {.name = "tile_at",
   .meaning = N_("tile_at(game, x, y): the character of the tile at that point.")},
  {.name = "erase_tile", .meaning = N_("erase_tile(game, x, y): empties the tile at that point.")},
  {.name = "tile_middle",
   .meaning = N_("tile_middle(a): the middle of the tile that holds this x, or this y.")},
  {.name = "box_corner",
   .meaning = N_("box_corner(centre, n): corner 0, 1, 2 or 3 of the player's box.")},
  {.name = "way_out",
   .meaning = N_(
     "way_out(game): two ways out of a solid tile, .x and .y. Both are 0 if the box is in none.")},
  {.name = "push_x",
   .meaning = N_("push_x(player, push): moves it sideways and stops vx, unless push is 0.")},
  {.name = "push_y",
   .meaning =
     N_("push_y(player, push): moves it up or down and stops vy. A push up sets on_ground.")},
  {.name = "wanted", .meaning = N_("The speed that the arrow keys ask for.")},
  {.name = "asked", .meaning = N_("Whether the player wants to jump.")},
  {.name = "allowed", .meaning = N_("Whether the player may jump.")},
};

const TermTable platformer_terms = TABLE(terms);
