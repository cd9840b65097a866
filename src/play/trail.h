/* The way that a watched shape or pair of variables has come, and will go with the recorded input.
 * It is found by running the ticks on either side of the present one, and drawing each. */
#pragma once

#include "draw/stage.h"
#include "play/pace.h"
#include "play/watched.h"

typedef struct Trail Trail;

/* Nothing is worked out yet. */
Trail *trail_new(const Watched *watch, int tick, int ticks_ahead);
void trail_free(Trail *trail);

/* Keeps to the pace. `now` is the state on show. A fault ends the trail at the tick before it. */
bool trail_trace(Trail *trail, Run *run, const State *now, Pace *pace);

/* As far as it has been traced, seen through the present tick's camera. */
Journey trail_journey(const Trail *trail);
