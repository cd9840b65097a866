/* What the names in the rules mean, apart from the quantities. */
#include "i18n/i18n.h"
#include "scenes/bricks/model.h"

static const Term terms[] = {
  {.name = "game.bricks",
   .meaning = N_("The list of the bricks still standing, from 0 to brick_count − 1.")},
  {.name = "game.hits",
   .meaning = N_("The list of the bricks touched in this tick, from 0 to hit_count − 1.")},
  {.name = ".left", .meaning = N_("The x of this brick's left side.")},
  {.name = ".right", .meaning = N_("The x of this brick's right side.")},
  {.name = ".top", .meaning = N_("The y of this brick's top.")},
  {.name = ".bottom", .meaning = N_("The y of this brick's bottom.")},
  {.name = ".row", .meaning = N_("This brick's row in the wall. The top one is 0.")},
  {.name = ".column", .meaning = N_("This brick's column in the wall. The left one is 0.")},
  {.name = ".bomb", .meaning = N_("Whether this brick is a bomb.")},
  {.name = "add_hit", .meaning = N_("add_hit(game, brick): adds that brick to the list of hits.")},
  {.name = "remove_brick",
   .meaning =
     N_("remove_brick(game, place): takes that brick out of the list, and closes the gap.")},
  {.name = "Brick", .meaning = N_("One brick: its four sides, its row and its column.")},
};

const TermTable bricks_terms = TABLE(terms);
