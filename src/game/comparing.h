/* Compares the runs of two game files, whose variables are paired by name. */
#pragma once

#include "game/game.h"

typedef struct Comparison Comparison;

/* NULL unless both machines play game files, and compile. */
Comparison *comparison_new(const Machine *first, const Machine *second);
void comparison_free(Comparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Comparison, comparison_free)

/* Whether a variable that both have differs. `name`, unless NULL, gets the first that does. */
bool comparison_differs(const Comparison *comparison, const State *first, const State *second,
                        GString *name);

/* For side 0 or 1: a place, and a copy of the variables, as they would be in the first game.
 * Variables that both have are in AREA_SHARED. */
Location comparison_place(const Comparison *comparison, int side, Location place);
void *comparison_memory(const Comparison *comparison, int side, const State *state);
