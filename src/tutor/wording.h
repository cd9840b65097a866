/* Puts what the simulation did into words, in the current language. */
#pragma once

#include "tutor/tutor.h"

/* "Bounces ≥ 5 (now 3); Position x from 85 to 115 (now 40)", after any "always" or "never". */
char *clause_in_words(const Step *step, const Clause *clause, const Readings *readings);

/* A quantity as the rules spell it, less what they all share: "vy" for ball.vy, but "left.y". */
const char *quantity_short_name(const Scene *scene, const Quantity *quantity);

/* "vy 5 → −5" for each change, with this between them; or that there was none. */
char *changes_in_words(const Scene *scene, const FeatureLog *log, const char *separator);

/* "Tick 12", then a line with the body's position and one with its velocity. */
char *body_in_brief(const Scene *scene, const State *state);

/* A line for each thing that the goal needs, with its value now; NULL if its run is not on show. */
char *goal_progress_in_words(const Tutor *tutor);

char *difference_in_words(const Tutor *tutor);

/* The stage, for someone who cannot see it: where things are, and what the last tick did. */
char *stage_in_words(const Tutor *tutor);
