/* Observes the ball. `before` is the ball as it was before the thing that is measured. */
#pragma once

#include "scenes/drop/model.h"

/* Takes the ball's energy as the one that later ticks are compared with. */
void drop_measure_energy_afresh(DropState *state);

void drop_measure_contact(DropState *state);
void drop_measure_bounce(DropState *state, const Ball *before);
void drop_measure_tick(DropState *state, const Ball *before, int tick);
void drop_measure_moment(DropState *state);
