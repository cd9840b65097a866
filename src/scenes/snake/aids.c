/* What a step can ask to have drawn in the snake scene. */
#include "i18n/i18n.h"
#include "scenes/snake/model.h"

static const Aid aids[SNAKE_AID_COUNT] = {
  COMMON_AIDS,
  [SNAKE_AID_TIMER] = {.name = "timer",
                       .meaning =
                         N_("The wait for the next move, with the keys pressed during it.")},
  [SNAKE_AID_HEADING] = {.name = "heading", .meaning = N_("The way that the next move will go.")},
  [SNAKE_AID_SEGMENTS] = {.name = "segments",
                          .meaning = N_("The segments' numbers, and the start of their list.")},
  [SNAKE_AID_QUEUE] = {.name = "queue", .meaning = N_("The turns that are waiting.")},
  [SNAKE_AID_CROWDING] = {.name = "crowding",
                          .meaning = N_(
                            "How full the board is, and a ring round food that is on the snake."),
                          .study = &snake_apples_study},
};

const AidTable snake_aids = TABLE(aids);
