/* One pupil of a class, as their files tell of them. Nothing here is ever written back. */
#pragma once

#include "class/handed-in.h"
#include "lesson/library.h"
#include "store/effort.h"
#include "web/page.h"

/* What their code does when it is checked again here. The file's own word is never taken. */
typedef enum {
  CODE_NONE,    /* none was asked for, or written */
  CODE_WAITING, /* to be checked */
  CODE_PASSES,
  CODE_FAILS,
  CODE_MISSING, /* the file says that some passed, but does not have it */
} CodeVerdict;

typedef struct {
  CodeVerdict verdict;
  char *code;       /* that was judged, or NULL */
  char *failure;    /* a sentence, if it fails */
  bool is_solution; /* the lesson's own, but for spaces and comments */
  int right_choice; /* of the question, counted from 1; or 0 */
  enum {
    RIGHTNESS_UNKNOWN,
    PREDICTED_RIGHT,
    PREDICTED_WRONG
  } rightness;
} Marking;

/* What one pupil did in one step. */
typedef struct {
  bool begun;
  bool has_predicted, met_goal, claims_pass;
  Prediction prediction;
  Effort effort;
  Marking marking; /* filled in later, by a thread */
} Work;

typedef struct {
  char *name;  /* with the number after it, if that is over 1 */
  int number;  /* among those of that name, from 1 */
  GStrv files; /* that this comes from, the newest first */
  gint64 date; /* of the newest, in seconds since 1970 */
  Progress *progress;
  GArray *games;         /* of PageGame, with them as the author */
  GArray *works;         /* of Work, for each of the class's steps */
  GStrv unknown_lessons; /* in which they have worked, but which are not installed here */
} Pupil;

/* From an array of one pupil's HandIn, the newest first. `steps` is an array of Step. */
Pupil *pupil_new(const GPtrArray *hand_ins, int number, const GPtrArray *steps);
Pupil *pupil_ref(Pupil *pupil);
void pupil_unref(Pupil *pupil);

static inline const Work *pupil_work(const Pupil *pupil, int step)
{
  return &g_array_index(pupil->works, Work, step);
}
