/* A rule that fails never runs on the stage. So that its fault can be followed all the same, the
 * play keeps a track of its own with that rule in it. */
#pragma once

#include "play/play.h"

/* `error` is from running the present events with `rule` in the place of the feature's edit. Once a
 * thread has got there, a paused play steps to the line at fault. */
void play_keep_fault(Play *play, int feature, const Rule *rule, const GError *error);
