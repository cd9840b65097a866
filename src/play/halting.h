/* A game that is being written keeps its code whatever that does. So its play halts at a fault: it
 * shows the tick before, and can step to the line that fails. */
#pragma once

#include "play/play.h"

/* `error` is from the first track that has yet to reach the clock's tick. */
void play_halt(Play *play, const GError *error);

/* The tick on show at the play's halt. */
int play_halt_tick(const Play *play);

bool play_is_at_halt(const Play *play);

/* Before new rules are tried: sets the clock to go on as it would have without the fault. */
void play_release_halt(Play *play);
