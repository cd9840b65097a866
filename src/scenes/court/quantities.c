/* Every named number of the court. The rows are in one file for each topic. */
#include "i18n/i18n.h"
#include "scenes/court/model.h"

static const Quantity quantities[] = {
// clang-format off
#include "scenes/court/quantities/ball.h"
#include "scenes/court/quantities/angles.h"
#include "scenes/court/quantities/paddles.h"
#include "scenes/court/quantities/hits.h"
#include "scenes/court/quantities/match.h"
  // clang-format on
  TICK_RATE_QUANTITY(CourtState, 30),
};

const QuantityTable court_quantities = TABLE(quantities);
