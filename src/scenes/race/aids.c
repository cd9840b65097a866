/* What a step can ask to have drawn in the race. */
#include "i18n/i18n.h"
#include "scenes/race/model.h"

static const Aid aids[RACE_AID_COUNT] = {
  COMMON_AIDS,
  [RACE_AID_LANES] = {.name = "lanes", .meaning = N_("The three computers, one above another.")},
  [RACE_AID_COLUMNS] = {.name = "columns",
                        .meaning =
                          N_("The three computers side by side, with the height of each jump.")},
  [RACE_AID_FRAMES] = {.name = "frames",
                       .meaning = N_("In each lane, a block as wide as each frame is long.")},
  [RACE_AID_SAVINGS] = {.name = "savings",
                        .meaning =
                          N_("In each lane, the time saved up and the updates of each frame.")},
  [RACE_AID_PACE] = {.name = "pace",
                     .meaning = N_("In each lane, the real speed and where the player should be.")},
  [RACE_AID_LEAP] = {.name = "leap",
                     .meaning = N_("In each lane, the longest move of any update.")},
};

const AidTable race_aids = TABLE(aids);
