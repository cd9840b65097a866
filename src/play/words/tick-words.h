/* Puts what the simulation did into words. */
#pragma once

#include "language/remark.h"
#include "play/play.h"

/* "vy 5 → −5" for each change, with this between them; or that there was none. */
char *changes_in_words(const Scene *scene, const FeatureLog *log, const char *separator);

/* "Tick 12", then a line with the body's position and one with its velocity. */
char *body_in_brief(const Scene *scene, const State *state);

char *difference_in_words(const Play *play);

/* The stage, for someone who cannot see it: where things are, and what the last tick did. */
char *stage_in_words(const Play *play);

/* With its line, if it has one. */
char *remark_in_words(const Remark *remark);
