/* The moment on show: going to a tick, and bringing all that depends on it up to date. */
#pragma once

#include "play/play.h"

/* Moves the clock and the shown tracks. Slow tracks finish their way after the command.
 * False if a rule failed, which has then been dealt with. */
bool play_go(Play *play, int tick);

/* Whether the shown tracks have yet to reach the clock's tick. */
bool play_lags(const Play *play);

void play_set_playing(Play *play, bool playing);

/* Not part of the way from the tick before. */
void play_show_whole_tick(Play *play);

/* Ends a command: works out the look-ahead, the study and the first difference, and announces. */
void play_settle(Play *play);

/* Goes on without the edit at fault, if an observer takes it away. Otherwise stops, and says why,
 * or halts if it is a play that does. With no error it was only the pace's slice that ran out, and
 * the play settles again soon. */
void play_deal_with_setback(Play *play, const GError *error);
