/* Has the play start again when the step's `loop` condition is met. */
#pragma once

#include "tutor/tutor.h"

void looping_observe_play(Tutor *tutor);
