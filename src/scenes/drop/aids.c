/* What a step can ask to have drawn around the falling ball. */
#include "i18n/i18n.h"
#include "scenes/drop/model.h"

static const Aid aids[DROP_AID_COUNT] = {
  COMMON_AIDS,
  [DROP_AID_RULER] = {.name = "ruler", .meaning = N_("A scale of y down the side.")},
  [DROP_AID_SPEED] = {.name = "speed", .meaning = N_("vy, as an arrow and a number.")},
  [DROP_AID_MOVES] = {.name = "moves",
                      .meaning = N_("How far the ball moved in each of its first ticks.")},
  [DROP_AID_DEPTH] = {.name = "depth", .meaning = N_("How deep the ball is in the floor.")},
  [DROP_AID_LEAP] = {.name = "leap",
                     .meaning = N_("The two ticks between which the ball skipped the floor.")},
  [DROP_AID_START] = {.name = "start",
                      .meaning = N_("A line at the height from which the ball was dropped.")},
  [DROP_AID_PEAKS] = {.name = "peaks", .meaning = N_("How high each of the latest bounces went.")},
  [DROP_AID_REBOUND] = {.name = "rebound",
                        .meaning = N_("The speeds into and out of the last bounce.")},
};

const AidTable drop_aids = TABLE(aids);
