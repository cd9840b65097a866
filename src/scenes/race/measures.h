/* Compares what each computer does with what it should. `before` is the player before a rule. */
#pragma once

#include "scenes/race/model.h"

void race_measure_run(Computer *computer, const Race *game, const Player *before);
void race_measure_fall(Computer *computer, const Race *game, const Player *before);
void race_measure_jump(Computer *computer, const Race *game, const Player *before);
void race_measure_frame(Computer *computer, int updates);
void race_measure_errors(RaceState *state, const Tick *tick);

/* Makes room for this tick, in place of the oldest. */
void race_advance_strips(RaceState *state, int tick);
