/* The learner's own versions of the rules. On a bug step, theirs stands in for the buggy rule, so
 * Both shows it against the fix; in an exercise, for the solution. The last version that worked
 * runs until another does. */
#pragma once

#include "language/language.h"
#include "lesson/cases.h"
#include "tutor/tutor.h"

/* One feature's code, while its editor is open. */
typedef struct {
  bool open;
  char *text;
  bool typed;                     /* during this visit */
  bool untried;                   /* the text has changed since it was last compiled */
  bool unwatched;                 /* its editor may be out of sight, so a fault needs a notice */
  const Rule *running, *previous; /* either may be NULL */
  /* On the text as it is now: its warnings, and why it is not what runs. NULL until it is tried. */
  Remarks *remarks;
} Draft;

typedef enum {
  CHECK_NONE,
  CHECK_WAITING, /* for the latest text to be compiled */
  CHECK_RUNNING,
  CHECK_PASSED,
  CHECK_FAILED,
} CheckPhase;

struct Editing {
  guint serial; /* tells a thread's result for this visit from one for an earlier visit */
  Draft drafts[MAX_FEATURES];
  int latest;                           /* the feature whose rule was last replaced, or -1 */
  const Rule *on_trial, *being_checked; /* while a thread runs them */
  int trial_feature;
  CheckPhase check;
  char *check_result;            /* in words */
  const Passage *check_sentence; /* the same as its author wrote it, with any links; or NULL */
};

/* Why the text is not what runs, or NULL. */
const Remark *draft_fault(const Draft *draft);

/* The shipped rule that a learner's code is filed under, and the one whose text they start from. */
const Rule *editing_filed_under(const Tutor *tutor, int feature);
const Rule *editing_starts_from(const Tutor *tutor, int feature);

/* What they saved in this step; unless it asks for code, what they wrote for that rule anywhere.
 * Or NULL. */
char *editing_saved_code(const Tutor *tutor, int feature);

/* Whether the editor is open on the step's bug. */
bool editing_the_bug(const Tutor *tutor);

/* Goes back to running the shipped rule. Their code stays saved. */
void tutor_stop_editing(Tutor *tutor, int feature);

/* Saves the text at once. tutor_try_drafts() then compiles it, tries it out and runs it. */
void tutor_type(Tutor *tutor, int feature, const char *text);

/* From a menu. It takes the place of their own code for that feature. */
void tutor_choose_rule(Tutor *tutor, int feature, const Rule *rule);

bool tutor_can_check(const Tutor *tutor, int feature);

/* A game that is cut into features can be edited whole only while it runs just as it is written. */
bool tutor_can_edit(const Tutor *tutor, int feature);

/* The game's file, with the code that now runs in the place of each feature's function. */
char *tutor_whole_game(const Tutor *tutor);

/* These announce nothing. */
Editing *editing_new(void);
void editing_free(Editing *editing);
void editing_observe_play(Tutor *tutor);
/* Ends the work that threads are doing with these rules, whose results nobody will want. */
void editing_abandon(Editing *editing);
void editing_leave_unwatched(Tutor *tutor, int feature);
void editing_set_remarks(Tutor *tutor, int feature, const Remarks *remarks);
/* Of a fault while running, in the text as it is now. */
void editing_set_fault(Tutor *tutor, int feature, const GError *error);
void editing_stop_all(Tutor *tutor);
/* Runs their rule, or if they have none, what the step has in its place. */
void editing_run_draft(Tutor *tutor, int feature);

/* Takes over the reference, and runs the rule from the next rebuild on. */
void editing_adopt(Tutor *tutor, int feature, const Rule *rule);

/* Runs code from a replay, without saving it as the learner's. */
bool editing_borrow(Tutor *tutor, int feature, const char *code, GError **error);
