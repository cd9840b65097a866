/* The tutor is where the learner is in the course: which step, and how far on with its question,
 * its goal and their own code. It loads the step into a play and observes it. Widgets read its
 * fields, and change them only through its commands, which are in the headers beside this one. */
#pragma once

#include "i18n/i18n.h"
#include "lesson/trial.h"
#include "play/play.h"
#include "store/progress.h"
#include "tutor/opening.h"

typedef enum {
  QUESTION_NONE,
  QUESTION_ASKING,
  QUESTION_RUNNING, /* answered, and on its way to the deciding tick */
  QUESTION_ANSWERED,
  QUESTION_SKIPPED,
} QuestionPhase;

typedef struct {
  QuestionPhase phase;
  Truth truth;
  Prediction prediction;
  bool right;
  bool marked; /* while asking: a mark is on the stage, not yet confirmed */
} Asking;

typedef struct {
  Watch watch;
  bool met; /* during this visit to the step */
  int hints;
} Aiming;

typedef struct {
  const Rule *guess; /* NULL until the learner has made one in this run */
} Guessing;

typedef struct Editing Editing;
typedef struct FolderWatch FolderWatch;

/* The play announces these along with its own: hear them with play_observe(). */
enum {
  CHANGED_STEP = CHANGED_PIECE,
  CHANGED_TASKS = FIRST_OTHER_CHANGE,
  CHANGED_EDITING = FIRST_OTHER_CHANGE << 1,
  CHANGED_PROGRESS = FIRST_OTHER_CHANGE << 2,
  CHANGED_LIBRARY = FIRST_OTHER_CHANGE << 3,
  CHANGED_NOTICES = FIRST_OTHER_CHANGE << 4,
};

typedef struct {
  Play *play;
  Library *library;
  Progress *progress;
  GPtrArray *unsaved; /* of Progress: other pupils', held until it can be saved */
  char *name_before_import;
  char *import_notice; /* withdrawn if the import is undone; or NULL */
  bool starts_playing; /* steps do, unless the user has turned animations off */

  Lesson *lesson; /* these two are NULL until a step is opened */
  const Step *step;
  bool visit_noted; /* in the progress */

  Watch loop;
  Asking asking;
  Aiming aiming;
  Guessing guessing;
  Editing *editing;
  int writing_hints; /* how many have been given */

  GQueue notices; /* things to tell the user, which the window takes */
  guint announcer;
  char *lesson_problems; /* why the lesson's folder, as it is now, cannot be read; or NULL */
  FolderWatch *folder_watch;
} Tutor;

/* It must outlast the widgets that show it. */
Tutor *tutor_new(const char *profile);
void tutor_free(Tutor *tutor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tutor, tutor_free)

/* Opens what the command line asked for, or else where the learner left off, if anywhere. */
void tutor_begin(Tutor *tutor, const Opening *opening);

void tutor_set_language(Tutor *tutor, Language language);
/* The reading language; or the interface's, if the system asks for one that no lesson has. */
const char *tutor_language_shown(const Tutor *tutor);
/* See language_choose_code(). */
void tutor_read_in(Tutor *tutor, const char *code);
