/* Where a pupil stands in a step, and the class as a whole in it. */
#pragma once

#include "class/class.h"

typedef enum {
  NOT_BEGUN,
  BEGUN,
  STUCK,
  BEING_CHECKED,
  DONE,          /* all that it asks; a bug's fix need not be written */
  PASSED,        /* done or not, their code passes */
  PASSED_HELPED, /* it does, but they saw the answer first */
  UNPROVEN,      /* the file says that it passed, but the code is missing or fails */
  STANDING_COUNT,
} Standing;

Standing work_standing(const Work *work, const Step *step);

/* One character; a word or two; and a sentence for a key. The words are in the current language. */
const char *standing_sign(Standing standing);
const char *standing_name(Standing standing);
const char *standing_meaning(Standing standing);

typedef struct {
  int counts[STANDING_COUNT];
  int finished; /* steps that are done, or whose code passes */
  int latest;   /* the step last worked on, or else the furthest begun; or -1 */
  int stuck_at; /* likewise, among those where they are stuck */
  int predicted, predicted_right;
} Totals;

Totals pupil_totals(const Class *class, const Pupil *pupil);

/* Whether any pupil has begun any step of it. */
bool class_has_begun(const Class *class, const Lesson *lesson);

/* What follows names nobody, so it can be projected. */

typedef struct {
  int answered, right, wrong; /* those still being checked are neither */
  GArray *choices;            /* of int: how many chose each */
  int right_choice;           /* or -1, until an answer has been marked */
  GArray *marks;              /* of Point, for a question that is answered on the stage */
} Answers;

Answers class_answers(const Class *class, int step);
void answers_clear(Answers *answers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Answers, answers_clear)

typedef struct {
  char *sentence;
  int pupils;
} Failure;

/* An array of Failure, the commonest first. Each pupil counts once: for what their code does now if
 * it fails, or else for the last check that failed before it passed. */
GArray *class_failures(const Class *class, int step);
