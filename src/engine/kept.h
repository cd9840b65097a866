/* What a state holds for rules that are not built in: their static variables, and the last of what
 * they printed. Being in the state, both rewind and replay with it. */
#pragma once

#include "engine/machine.h"

/* Says whose a block is. Blocks of different sizes never share one. */
typedef struct {
  guint64 code; /* the same for the same text */
  gint32 feature, player;
} Keeper;

/* In place of a feature, for the blocks that all of a run's rules share. */
enum {
  KEEPS_PRINTED = -1,
  KEEPS_BUDGET = -2,
};

/* The keeper's block, which starts as a copy of `initial`, or as zeros if that is NULL.
 * NULL if the state has no room for it. */
void *state_keep(State *state, Keeper keeper, size_t size, const void *initial);

/* Adds to what the state remembers, and tells the batch's printer. */
void tick_print(Tick *tick, const char *text, size_t length);

typedef struct {
  int tick;
  char *text; /* valid UTF-8, with no line end */
} PrintedLine;

/* The latest lines printed up to this state's tick, as an array of PrintedLine. */
GArray *state_printed(const State *state);

/* Whether earlier lines have had to make way for those. */
bool state_has_lost_printed(const State *state);
