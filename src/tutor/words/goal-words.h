/* Puts a condition, and how near a run is to meeting it, into words. */
#pragma once

#include "tutor/tutor.h"

/* "Bounces ≥ 5 (now 3); Position x from 85 to 115 (now 40)", after any "always" or "never". */
char *clause_in_words(const Step *step, const Clause *clause, const Readings *readings);

/* A line for each thing that the goal needs, with its value now; NULL if its run is not on show. */
char *goal_progress_in_words(const Tutor *tutor);
