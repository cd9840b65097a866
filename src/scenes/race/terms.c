/* What the names in the race's rules mean, when they are no quantity. */
#include "i18n/i18n.h"
#include "scenes/race/model.h"

static const Term terms[] = {
  {.name = "game.player", .meaning = N_("The player on the computer that is running this rule.")},
  {.name = "game.wall", .meaning = N_("The wall that should stop the player.")},
  {.name = "game.coin", .meaning = N_("Where the coin is.")},
  {.name = "game.barrels", .meaning = N_("The list of barrels. barrels[0] is the first.")},
  {.name = "game.barrels.x", .meaning = N_("How far this barrel's centre is from the left.")},
  {.name = "game.barrels.vx",
   .meaning = N_("This barrel's speed to the right. 0 while it is out of play.")},
  {.name = "barrel.x", .meaning = N_("How far this barrel's centre is from the left.")},
  {.name = "barrel.vx",
   .meaning = N_("This barrel's speed to the right. 0 while it is out of play.")},
  {.name = "Race", .meaning = N_("The type of this game, as one computer sees it.")},
  {.name = "BARREL_COUNT", .meaning = N_("How many barrels the list holds: 4.")},
  {.name = "BARREL_RADIUS", .meaning = N_("A barrel's radius: 14 px.")},
  {.name = "COIN_RADIUS", .meaning = N_("The coin's radius: 12 px.")},
  {.name = "gain", .meaning = N_("The speed that gravity adds during this update.")},
  {.name = "vx",
   .meaning = N_("The speed to the right, in pixels a second. Negative is to the left.")},
};

const TermTable race_terms = TABLE(terms);
