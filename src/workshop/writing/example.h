/* A game file that is only played, as the examples of the reference are. */
#pragma once

#include "play/play.h"

/* Paused at its start. NULL if the text does not compile. */
Play *play_of_game(const char *source, GError **error);
