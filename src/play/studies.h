/* Keeps the findings of a piece's study in step with its sliders and rules. */
#pragma once

#include "play/play.h"

void studies_outdate(Play *play);

/* A slow study goes to a thread, and `found` is called when its findings are in the tracks. */
bool studies_catch_up(Play *play, void (*found)(Play *play), GError **error);
