/* Compiles what the learner has typed, and tries it out before it may run on the stage. */
#pragma once

#include "tutor/editing.h"

/* Opens their code, or else the shipped text. */
void tutor_edit(Tutor *tutor, int feature);

void tutor_try_drafts(Tutor *tutor);

/* Swaps the text for another, such as the original, and keeps it among the older versions. */
void tutor_replace_draft(Tutor *tutor, int feature, const char *text);

/* Runs the bug's cases. A failure loads its case, at the tick where it goes wrong. */
void tutor_check_fix(Tutor *tutor);

/* Tries again the drafts that have remarks, to have those in the present language. */
void tutor_remark_again(Tutor *tutor);
