/* What a step can ask to have drawn in the platformer. */
#include "i18n/i18n.h"
#include "scenes/platformer/model.h"

static const Aid aids[PLATFORMER_AID_COUNT] = {
  COMMON_AIDS,
  [PLATFORMER_AID_KEYS] = {.name = "keys",
                           .meaning = N_("The keys for walking and jumping, lit while held.")},
  [PLATFORMER_AID_MAP] = {.name = "map", .meaning = N_("The map's character on each tile.")},
  [PLATFORMER_AID_TILES] = {.name = "tiles",
                            .meaning =
                              N_("The player's box, its corners, and the tiles that they test.")},
  [PLATFORMER_AID_GROUND] = {.name = "ground",
                             .meaning = N_("Whether the player is on the ground.")},
  [PLATFORMER_AID_PUSH] = {.name = "push",
                           .meaning = N_("How the tiles pushed the player in this tick.")},
  [PLATFORMER_AID_SEAM] = {.name = "seam",
                           .meaning = N_(
                             "A close-up of the box's corner entering a new tile of the floor.")},
  [PLATFORMER_AID_ARC] = {.name = "arc",
                          .meaning = N_("The arcs of the latest jumps, with their heights.")},
  [PLATFORMER_AID_AIR] = {.name = "air", .meaning = N_("Where a jump began in mid-air.")},
  [PLATFORMER_AID_CENTRE] = {.name = "centre",
                             .meaning = N_("The one point of the player that spikes test.")},
  [PLATFORMER_AID_CLOCKS] = {.name = "clocks",
                             .meaning = N_("The ticks since standing, and since the press.")},
  [PLATFORMER_AID_COYOTE] = {.name = "coyote",
                             .meaning = N_(
                               "The ticks around leaving a ledge: the late margin and the press.")},
  [PLATFORMER_AID_BUFFER] = {.name = "buffer",
                             .meaning =
                               N_("The ticks around a landing: the early margin and the press.")},
  [PLATFORMER_AID_FEELERS] = {.name = "feelers",
                              .meaning = N_("The two points that each enemy tests.")},
  [PLATFORMER_AID_RACE] = {.name = "race",
                           .meaning = N_("The coins, the clock and the time to beat.")},
};

const AidTable platformer_aids = TABLE(aids);
