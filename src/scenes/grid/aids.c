/* What a step can ask to have drawn in the grid scene. */
#include "i18n/i18n.h"
#include "scenes/grid/model.h"

static const Aid aids[GRID_AID_COUNT] = {
  COMMON_AIDS,
  [GRID_AID_ADDRESS] = {.name = "address", .meaning = N_("The player's row and column.")},
  [GRID_AID_MAP] = {.name = "map", .meaning = N_("The map in memory, beside the screen.")},
  [GRID_AID_READING] = {.name = "reading",
                        .meaning = N_("What the map holds at the player's cell.")},
  [GRID_AID_MOVES] = {.name = "moves", .meaning = N_("How many moves the player has made.")},
  [GRID_AID_STAY] = {.name = "stay", .meaning = N_("How long the player has stood on something.")},
  [GRID_AID_GHOSTS] = {.name = "ghosts",
                       .meaning = N_("Rings on what is in the map but not on the screen.")},
};

const AidTable grid_aids = TABLE(aids);
