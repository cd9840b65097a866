/* What the names in the rules mean, apart from the quantities. */
#include "i18n/i18n.h"
#include "scenes/bricks/model.h"

static const Term terms[] = {
  {"game.bricks", N_("The list of the bricks still standing, from 0 to brick_count − 1.")},
  {"game.hits", N_("The list of the bricks touched in this tick, from 0 to hit_count − 1.")},
  {".left", N_("The x of this brick's left side.")},
  {".right", N_("The x of this brick's right side.")},
  {".top", N_("The y of this brick's top.")},
  {".bottom", N_("The y of this brick's bottom.")},
  {".row", N_("This brick's row in the wall. The top one is 0.")},
  {".column", N_("This brick's column in the wall. The left one is 0.")},
  {".bomb", N_("Whether this brick is a bomb.")},
  {"add_hit", N_("add_hit(game, brick): adds that brick to the list of hits.")},
  {"remove_brick",
   N_("remove_brick(game, place): takes that brick out of the list, and closes the gap.")},
  {"Brick", N_("One brick: its four sides, its row and its column.")},
};

const TermTable bricks_terms = TABLE(terms);
