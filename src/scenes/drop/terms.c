/* What the names in the drop's rules mean, when they are no quantity. */
#include "i18n/i18n.h"
#include "scenes/drop/model.h"

static const Term terms[] = {
  {.name = "game.ball", .meaning = N_("The ball that falls.")},
  {.name = "game.floor", .meaning = N_("The floor: where it begins, and how thick it is.")},
  {.name = "game.hoop", .meaning = N_("The next hoop to go through.")},
  {.name = "Drop",
   .meaning = N_("The type of this game: a ball, a floor and the sliders' numbers.")},
  {.name = "point", .meaning = N_("The y of the one point of the ball that is tested.")},
  {.name = "depth",
   .meaning = N_("How far below the floor's top it is. Negative while it is in the air.")},
  {.name = "reach", .meaning = N_("How far the ball's farthest edge is from the hoop's middle.")},
};

const TermTable drop_terms = TABLE(terms);
