/* What the user should be told. A notice stays until it is dismissed, oldest first. */
#pragma once

#include "tutor/tutor.h"

void tutor_notify(Tutor *tutor, const char *text);
void tutor_dismiss_notice(Tutor *tutor);

/* For a command that will announce later. */
void tutor_add_notice(Tutor *tutor, const char *text);

void notices_observe_play(Tutor *tutor);
