/* What a learner has done: steps seen, predictions, goals, their own code and their games.
 * It is keyed by lesson and step id, so it outlasts a lesson being removed and coming back. */
#pragma once

#include "lesson/lesson.h"
#include "store/games/games.h"
#include "store/ledger.h"
#include "store/profiles.h"

typedef struct Progress Progress;

/* `name` is NULL for whoever uses this login without giving one. */
Progress *progress_open(const char *name, LedgerNotice notice, void *listener);
/* Someone else's entries, for the functions here that take a const Progress and no games. */
Progress *progress_to_read(GKeyFile *entries, const char *name);
void progress_close(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_close)

/* Waits until every change so far has been saved, or has failed to be. */
void progress_flush(Progress *progress);

/* The latest save failed, so some of it is only in memory. */
bool progress_is_unsaved(const Progress *progress);

const char *progress_name(const Progress *progress);
Games *progress_games(const Progress *progress);

/* The same pupil's name, as they have typed it this time. */
void progress_respell(Progress *progress, const char *name);

typedef enum {
  FEAT_SEEN,
  FEAT_PREDICTED_RIGHT,
  FEAT_GOAL,
  FEAT_FIX, /* their own code passed the step's cases */
} Feat;

/* Whether anything at all is known of the step. */
bool progress_has_begun(const Progress *progress, const Step *step);

bool progress_has(const Progress *progress, const Step *step, Feat feat);
void progress_award(Progress *progress, const Step *step, Feat feat);

/* Seen, with any question answered, any goal met and any exercise passed. */
bool progress_is_done(const Progress *progress, const Step *step);

/* Done, and with its fix written too if it has a bug. */
bool progress_is_complete(const Progress *progress, const Step *step);

/* The help that was taken on the way to FEAT_GOAL or FEAT_FIX. What comes afterwards is not kept.
 */
int progress_hints(const Progress *progress, const Step *step, Feat feat);
void progress_note_hints(Progress *progress, const Step *step, Feat feat, int count);
bool progress_saw_solution_first(const Progress *progress, const Step *step);
void progress_note_solution_seen(Progress *progress, const Step *step);

typedef struct {
  int choice; /* or -1, for a mark */
  Point mark;
} Prediction;

/* Only the first prediction is kept: after that, the learner knows the answer. */
bool progress_prediction(const Progress *progress, const Step *step, Prediction *prediction);
void progress_predict(Progress *progress, const Step *step, Prediction prediction, bool right);

/* The learner's code in this step in the place of a rule (where it asks for code, the right one);
 * or NULL. The steps of a project all have the same. */
char *progress_code(const Progress *progress, const Step *step, const Rule *rule);
void progress_set_code(Progress *progress, const Step *step, const Rule *rule, const char *code);

/* Awards FEAT_FIX, and keeps this code whatever is typed afterwards. */
void progress_pass_fix(Progress *progress, const Step *step, const char *code);

/* NULL if no fix has passed, or if one passed in a Rebote that did not keep its code. */
char *progress_passed_code(const Progress *progress, const Step *step);

/* The newest that they wrote for that rule in any step, preferring a fix that passed; or NULL. */
char *progress_code_anywhere(const Progress *progress, const Step *step, const Rule *rule);

/* Versions that were reset, imported or written in another window. */
GStrv progress_older_code(const Progress *progress, const Step *step, const Rule *rule);
void progress_keep_code(Progress *progress, const Step *step, const Rule *rule, const char *code);

typedef enum {
  PREFERENCE_PLACE, /* the address of the step to reopen */
  PREFERENCE_LANGUAGE,
  PREFERENCE_READING, /* the lessons' language, if the interface does not have it */
  PREFERENCE_WAY,     /* a way_name() */
} Preference;

char *progress_preference(const Progress *progress, Preference preference);
void progress_prefer(Progress *progress, Preference preference, const char *value);
