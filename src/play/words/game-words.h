/* Answers about a game that is one file, and so has lines but no features. */
#pragma once

#include "play/play.h"

/* "Why 3? Line 24 added 1, at tick 160." */
char *change_by_line_in_words(const Machine *machine, const Subject *subject,
                              const LastChange *change);

/* Of the game before an edit and after it: where they first differ, and at which lines. */
char *change_difference_in_words(const Difference *difference);
char *change_parting_in_words(const Parting *parting);
