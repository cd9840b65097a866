/* The tutor is what the learner is doing: which step, in which mode, at which tick, and how far on
 * with its question and goal. Widgets read its fields, and change them only through its commands,
 * which are here and in clock.h, steering.h, sliders.h, tasks.h, editing.h and pupils.h. */
#pragma once

#include "i18n/i18n.h"
#include "lesson/trial.h"
#include "store/progress.h"
#include "tutor/opening.h"
#include "tutor/track.h"

enum {
  NEVER_TICK = G_MAXINT,
  MAX_DIFFERENCES = 4,
};

typedef struct {
  bool playing;
  double speed;
  double owed; /* how far the picture has got from the last tick but one to the last */
  int tick;
  int end; /* the furthest tick reached, beyond which there is no history */
  Watch loop;
} Clock;

typedef struct {
  GArray *script;     /* the demo or solution that plays until the learner takes over; or NULL */
  int taken_over_at;  /* or NEVER_TICK */
  bool wants_control; /* so a restart leaves the demo out */
  bool only_shows;    /* a solution, a replay or a case, which neither loops nor meets a goal */
  bool shows_case;    /* so a restart forgets its seed and rules */
  bool acted;         /* the learner has changed something in this step */
  bool dragging;      /* a slider */
  KeySet held;        /* by the learner's real fingers */
  bool moved[MAX_QUANTITIES];
} Steering;

typedef struct {
  int quantity;
  double values[VERSION_COUNT];
} Divergence;

/* Where the buggy and the fixed run first part. */
typedef struct {
  int compared_to;
  int tick; /* or NEVER_TICK */
  int feature;
  int count;
  Divergence quantities[MAX_DIFFERENCES];
} Difference;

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

typedef struct {
  bool running;
  bool current; /* the tracks' findings are for the present sliders and rules */
  guint asked;  /* counts changes, to tell whether a finished study is already out of date */
  double handles[MAX_QUANTITIES];
} Studying;

typedef struct Editing Editing;

typedef enum {
  CHANGED_STEP = 1 << 0,
  CHANGED_RULES = 1 << 1, /* the mode, a menu's choice or an edited rule */
  CHANGED_TICK = 1 << 2,  /* or anything else that the stage shows */
  CHANGED_CLOCK = 1 << 3,
  CHANGED_STEERING = 1 << 4,
  CHANGED_TASKS = 1 << 5,
  CHANGED_DIFFERENCE = 1 << 6,
  CHANGED_EDITING = 1 << 7,
  CHANGED_PROGRESS = 1 << 8,
  CHANGED_LIBRARY = 1 << 9,
  CHANGED_LANGUAGE = 1 << 10,
  CHANGED_NOTICES = 1 << 11,
  CHANGED_MODE = 1 << 12,
} Changes;

typedef struct {
  Library *library;
  Progress *progress;
  GPtrArray *unsaved; /* of Progress: other pupils', held until it can be saved */
  char *name_before_import;
  char *import_notice; /* withdrawn if the import is undone; or NULL */
  bool starts_playing; /* steps do, unless the user has turned animations off */

  Lesson *lesson; /* these two are NULL until a step is opened */
  const Step *step;
  bool visit_noted; /* in the progress */
  Mode mode;
  Variation variation;          /* this run's seed, starting values, events and chosen rules */
  Track *tracks[VERSION_COUNT]; /* a step without a bug has only the fixed one */

  Clock clock;
  Steering steering;
  Difference difference;
  Asking asking;
  Aiming aiming;
  Guessing guessing;
  Studying studying;
  Editing *editing;

  GQueue notices;        /* things to tell the user, which the window takes */
  char *lesson_problems; /* why the lesson's folder, as it is now, cannot be read; or NULL */
  struct FolderWatch *folder_watch;

  GArray *observers;
  Changes unannounced;
  guint announcer;
  int jobs; /* threads that are still at work */
} Tutor;

Tutor *tutor_new(const char *profile);
void tutor_free(Tutor *tutor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tutor, tutor_free)

/* The observer hears of changes of those kinds, once each command has finished making them. */
typedef void (*Observer)(void *data, Changes changes);
void tutor_observe(Tutor *tutor, Changes kinds, Observer observer, void *data);
void tutor_drop_observers(Tutor *tutor);

/* Opens what the command line asked for, or else where the learner left off, if anywhere. */
void tutor_begin(Tutor *tutor, const Opening *opening);

/* A bug step opens as Buggy. It starts running unless it has a question to ask first. */
void tutor_open(Tutor *tutor, const Step *step);

const Step *tutor_first_step(Tutor *tutor);
const Step *tutor_find_step(Tutor *tutor, const char *address, GError **error);

/* The steps before and after this one, across lessons; or NULL. */
const Step *tutor_neighbour(Tutor *tutor, int direction);

/* These recompute the run from tick 0 with the same events, and leave the clock alone. */
void tutor_set_mode(Tutor *tutor, Mode mode);
void tutor_choose_rule(Tutor *tutor, int feature, const Rule *rule);

void tutor_set_language(Tutor *tutor, Language language);

/* The tracks that the mode shows, buggy first. Returns how many. */
int tutor_shown(const Tutor *tutor, Track *shown[VERSION_COUNT]);
Track *tutor_first_shown(const Tutor *tutor);

/* A notice stays until it is dismissed, oldest first. */
void tutor_notify(Tutor *tutor, const char *text);
void tutor_dismiss_notice(Tutor *tutor);

/* Runs the main loop until no thread is at work. */
void tutor_wait(Tutor *tutor);
