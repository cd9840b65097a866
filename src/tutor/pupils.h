/* Whose progress the tutor keeps, and bringing progress in from elsewhere. */
#pragma once

#include "tutor/tutor.h"

/* Goes to where that pupil left off. A new pupil stays on the open step, with nothing done in it.
 * Progress that could not be saved is held until it can be, and is there on changing back. */
void tutor_set_profile(Tutor *tutor, const char *name);

/* Everyone who has given a name, whether or not it could be saved. */
GStrv tutor_profile_names(const Tutor *tutor);

/* Tries once more to save everything. Returns a progress that is still unsaved, or NULL. */
const Progress *tutor_save_all(Tutor *tutor);

/* Changes to the pupil of that name, and adds the exported progress to theirs. Where both have
 * code for a rule, a notice says which is now current. */
void tutor_import(Tutor *tutor, GKeyFile *exported, const char *name);

/* Like tutor_import() of the present progress and games, but it stays on the open step. */
void tutor_carry_on_as(Tutor *tutor, const char *name);

/* Also changes back to whoever was there before. */
void tutor_undo_import(Tutor *tutor);

/* Returns the path of a copy, which tutor_undo_reset() takes. */
char *tutor_reset_progress(Tutor *tutor, GError **error);
bool tutor_undo_reset(Tutor *tutor, const char *copy, GError **error);

void tutor_use_preferred_language(Tutor *tutor);

/* A pupil's progress, and giving it back. It is closed only if all of it has been saved. */
Progress *pupils_take(Tutor *tutor, const char *name);
void pupils_put_away(Tutor *tutor, Progress *progress);
