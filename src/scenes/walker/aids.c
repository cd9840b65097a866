/* What a step can ask to have drawn in the walker scene. */
#include "i18n/i18n.h"
#include "scenes/walker/model.h"

static const Aid aids[WALKER_AID_COUNT] = {
  COMMON_AIDS,
  [WALKER_AID_KEYBOARD] = {.name = "keyboard",
                           .meaning =
                             N_("The keys that are down, and a strip of events over time.")},
  [WALKER_AID_LIST] = {.name = "list",
                       .meaning = N_("The game's list of held keys, beside the keyboard.")},
  [WALKER_AID_PRESSES] = {.name = "presses",
                          .meaning = N_("How many press events there have been.")},
  [WALKER_AID_TOGGLES] = {.name = "toggles",
                          .meaning = N_("Presses of P against switches of the pause.")},
  [WALKER_AID_STRIDE] = {.name = "stride",
                         .meaning =
                           N_("The last tick's move, magnified, inside a ring one step wide.")},
  [WALKER_AID_REACH] = {.name = "reach",
                        .meaning = N_("How near the coin the circle's centre has to get.")},
};

const AidTable walker_aids = TABLE(aids);
