/* Forgets what has been computed, when the events or the rules change. */
#pragma once

#include "play/play.h"

/* After a change to any event later than `tick`. */
void play_forget_after(Play *play, int tick);

/* New tracks for the same events, after the rules have changed. They are not yet at any tick. */
void play_rebuild(Play *play);
