/* What every pane is made with. None of it knows of lessons. */
#pragma once

#include "play/play.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/sayings.h"
#include "ui/widgets/scrolling.h"
#include "ui/widgets/steady.h"
#include "ui/widgets/tab-stop.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/widgets.h"

/* Text that changes with every tick cannot be read, and costs more than the stage does.
 * This says whether to update it now: always when paused, else a few times a second. */
bool is_time_to_show(const Play *play, Changes changes, gint64 *last_shown, int times_a_second);
