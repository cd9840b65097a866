/* What the names in the rules mean, apart from the quantities. */
#include "i18n/i18n.h"
#include "scenes/walker/model.h"

static const Term terms[] = {
  {.name = "game.player", .meaning = N_("The circle that you steer.")},
  {.name = "game.coin", .meaning = N_("The coin to collect.")},
  {.name = "game.held", .meaning = N_("The list of the keys that the game believes are down.")},
  {.name = "game.held.keys", .meaning = N_("The keys in the list: keys[0] is the oldest.")},
  {.name = "game.sparks", .meaning = N_("The list of sparks. Only those that are alive count.")},
  {.name = ".x", .meaning = N_("How far this spark is from the left.")},
  {.name = ".y", .meaning = N_("How far down this spark is from the top.")},
  {.name = ".vx", .meaning = N_("The share of this spark's speed that goes to the right.")},
  {.name = ".vy", .meaning = N_("The share of this spark's speed that goes down.")},
  {.name = ".alive", .meaning = N_("Whether this spark is in play.")},
  {.name = "list_has",
   .meaning = N_("list_has(&game->held, key): true if that key is in the list.")},
  {.name = "list_add",
   .meaning = N_("list_add(&game->held, key): adds it at the end, even if it is already there.")},
  {.name = "list_find",
   .meaning = N_("list_find(&game->held, key): its place, from 0, or −1 if it is not there.")},
  {.name = "list_remove",
   .meaning = N_(
     "list_remove(&game->held, place): takes out that key. Negative places count from the end.")},
  {.name = "LEFT", .meaning = N_("The ← key.")},
  {.name = "RIGHT", .meaning = N_("The → key.")},
  {.name = "UP", .meaning = N_("The ↑ key.")},
  {.name = "DOWN", .meaning = N_("The ↓ key.")},
  {.name = "SPACE", .meaning = N_("The space bar.")},
  {.name = "P", .meaning = N_("The P key.")},
  {.name = "MAX_SPARKS", .meaning = N_("24: how many sparks fit in their list.")},
  {.name = "Circle", .meaning = N_("A centre, x and y, and a radius.")},
  {.name = "Spark", .meaning = N_("One spark: where it is, and which way it goes.")},
};

const TermTable walker_terms = TABLE(terms);
