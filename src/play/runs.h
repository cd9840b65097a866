/* Begins a run, or computes the same one again under other rules. */
#pragma once

#include "play/play.h"

/* Forgets what the learner changed, and takes this seed, these settings and these rules for the
 * next run. With NULL, that is the piece as written. */
void play_use_variation(Play *play, const Variation *variation);

/* A new run at tick 0, from the variation's seed and settings. It plays `script` if not NULL. */
void play_begin_run(Play *play, GArray *script);

/* A new run that is not the learner's own work: a solution, a replay or a failing case. */
void play_show_run(Play *play, const Variation *variation);

/* These recompute the run from tick 0 with the same events, leave the clock alone, and announce. */
void play_rerun(Play *play);
void play_set_mode(Play *play, Mode mode);
