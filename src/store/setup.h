/* How the learner has set up a free-play step: its menus, its sliders and whose rules run.
 * Any other step always opens as it was written, so nothing is kept of it. What the lesson no
 * longer offers is not given back. */
#pragma once

#include "store/progress.h"

/* NULL if they have not chosen from this menu. */
const Rule *setup_choice(const Progress *progress, const Step *step, const Menu *menu);
void setup_keep_choice(Progress *progress, const Step *step, int feature, const Rule *rule);

/* False if they have not moved it. Keeping NULL says that it has been put back. */
bool setup_slider(const Progress *progress, const Step *step, const Slider *slider, double *value);
void setup_keep_slider(Progress *progress, const Step *step, const Slider *slider,
                       const double *value);

bool setup_runs_own_rule(const Progress *progress, const Step *step, int feature);
void setup_keep_own_rule(Progress *progress, const Step *step, int feature, bool runs);
