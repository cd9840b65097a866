/* The moment on show: going to a tick, and bringing all that depends on it up to date. */
#pragma once

#include "play/play.h"

/* Moves the shown tracks. False if a rule failed, which has then been dealt with. */
bool play_go(Play *play, int tick);

void play_set_playing(Play *play, bool playing);

/* Not part of the way from the tick before. */
void play_show_whole_tick(Play *play);

/* Ends a command: works out the look-ahead, the study and the first difference, and announces. */
void play_settle(Play *play);

/* Goes on without the edit at fault, if an observer takes it away. Otherwise stops, and says why.
 */
void play_deal_with_failure(Play *play, const GError *error);
