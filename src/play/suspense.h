/* Holds a run back while someone predicts it, and then stops it at the tick that decides. */
#pragma once

#include "play/play.h"

void play_await_prediction(Play *play);
void play_unfold_to(Play *play, int deciding_tick);

/* Gives up waiting for a prediction. One that has been made goes on unfolding. */
void play_skip_suspense(Play *play);

/* Says whether the clock should stop here. */
bool play_reveal_if_decided(Play *play);
