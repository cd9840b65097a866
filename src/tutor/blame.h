/* Finds which of the learner's rules it was that failed, when several are running. */
#pragma once

#include "play/play.h"

/* The feature whose edited rule is the first to fail from here on, or -1 if none does soon. */
int blame_rule(const Play *play);
