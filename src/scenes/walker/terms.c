/* What the names in the rules mean, apart from the quantities. */
#include "i18n/i18n.h"
#include "scenes/walker/model.h"

static const Term terms[] = {
  {"game.player", N_("The circle that you steer.")},
  {"game.coin", N_("The coin to collect.")},
  {"game.held", N_("The list of the keys that the game believes are down.")},
  {"game.held.keys", N_("The keys in the list: keys[0] is the oldest.")},
  {"game.sparks", N_("The list of sparks. Only those that are alive count.")},
  {".x", N_("How far this spark is from the left.")},
  {".y", N_("How far down this spark is from the top.")},
  {".vx", N_("The share of this spark's speed that goes to the right.")},
  {".vy", N_("The share of this spark's speed that goes down.")},
  {".alive", N_("Whether this spark is in play.")},
  {"list_has", N_("list_has(&game->held, key): true if that key is in the list.")},
  {"list_add", N_("list_add(&game->held, key): adds it at the end, even if it is already there.")},
  {"list_find", N_("list_find(&game->held, key): its place, from 0, or −1 if it is not there.")},
  {"list_remove",
   N_("list_remove(&game->held, place): takes out that key. Negative places count from the end.")},
  {"LEFT", N_("The ← key.")},
  {"RIGHT", N_("The → key.")},
  {"UP", N_("The ↑ key.")},
  {"DOWN", N_("The ↓ key.")},
  {"SPACE", N_("The space bar.")},
  {"P", N_("The P key.")},
  {"MAX_SPARKS", N_("24: how many sparks fit in their list.")},
  {"Circle", N_("A centre, x and y, and a radius.")},
  {"Spark", N_("One spark: where it is, and which way it goes.")},
};

const TermTable walker_terms = TABLE(terms);
