/* What a step can ask to have drawn on the court. */
#include "i18n/i18n.h"
#include "scenes/court/model.h"

static const Aid aids[COURT_AID_COUNT] = {
  COMMON_AIDS,
  [COURT_AID_TICK] = {.name = "tick", .meaning = N_("The number of the tick.")},
  [COURT_AID_AXES] = {.name = "axes", .meaning = N_("The x and y axes, with their scales.")},
  [COURT_AID_POSITION] = {.name = "position", .meaning = N_("The ball's coordinates.")},
  [COURT_AID_COMPONENTS] = {.name = "components", .meaning = N_("vx and vy, as two arrows.")},
  [COURT_AID_CONTACT] = {.name = "contact",
                         .meaning = N_("Where the last bounce was, and how deep.")},
  [COURT_AID_FLIPS] = {.name = "flips",
                       .meaning = N_("How many bounces in a row there have been.")},
  [COURT_AID_SLOPE] = {.name = "slope", .meaning = N_("The slope of the path.")},
  [COURT_AID_TRIANGLE] = {.name = "triangle",
                          .meaning = N_("Speed, vx and vy as a large right triangle.")},
  [COURT_AID_ANGLE] = {.name = "angle", .meaning = N_("The angle, as an arc from straight up.")},
  [COURT_AID_MIRROR] = {.name = "mirror",
                        .meaning = N_("The angles into and out of the last bounce.")},
  [COURT_AID_AIM] = {.name = "aim", .meaning = N_("The wanted direction.")},
  [COURT_AID_BELIEF] = {.name = "belief",
                        .meaning = N_("The side that the computer believes the ball is going to.")},
  [COURT_AID_TARGET] = {.name = "target", .meaning = N_("The target angle, and the turning done.")},
  [COURT_AID_SERVES] = {.name = "serves",
                        .meaning = N_("A hundred trial serves, with the slow ones marked."),
                        .study = &court_serves_study},
};

const AidTable court_aids = TABLE(aids);
