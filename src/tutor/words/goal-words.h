/* A goal's checklist: how near the run is to meeting it. */
#pragma once

#include "tutor/tutor.h"

/* A line for each thing that the goal needs; NULL if its run is not on show. */
char *goal_progress_in_words(const Tutor *tutor);
