/* What a step can ask to have drawn in the bricks scene. */
#include "i18n/i18n.h"
#include "scenes/bricks/model.h"

static const Aid aids[BRICKS_AID_COUNT] = {
  COMMON_AIDS,
  [BRICKS_AID_BOX] = {.name = "box", .meaning = N_("The box that stands for the ball.")},
  [BRICKS_AID_HIT] = {.name = "hit",
                      .meaning = N_("The last hit: its bricks, and what it did to vx and vy.")},
  [BRICKS_AID_BEFORE] =
    {.name = "before",
     .meaning =
       N_("Where the ball was a tick before the last hit, and the band level with its bricks.")},
  [BRICKS_AID_LIST] = {.name = "list",
                       .meaning =
                         N_("The first ten places of the list of bricks, before and now.")},
};

const AidTable bricks_aids = TABLE(aids);
