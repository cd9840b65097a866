/* A play is one piece being played: its runs, its clock, the input, the sliders, and the comparison
 * of two runs. Others read its fields and hear its signals, and it knows nothing of them.
 *
 * clock.h, steering.h, sliders.h, following.h and asking.h have the commands that a learner gives.
 * Each ends by announcing what it changed. runs.h, present.h and suspense.h have the smaller moves
 * that commands are made of, for whoever sets up the play. */
#pragma once

#include "follow/line-runs.h"
#include "follow/parting.h"
#include "follow/why.h"
#include "play/track.h"

#include <glib-object.h>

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
} Clock;

typedef struct {
  GArray *script;     /* the demo or solution that plays until the learner takes over; or NULL */
  int taken_over_at;  /* or NEVER_TICK */
  bool wants_control; /* so a restart leaves the demo out */
  bool only_shows;    /* a solution, a replay or a case, which neither loops nor meets a goal */
  bool shows_case;    /* so a restart forgets its seed and rules */
  bool acted;         /* the learner has changed something in this piece */
  bool dragging;      /* a slider */
  KeySet held;        /* by the learner's real fingers */
  bool moved[MAX_QUANTITIES];
} Steering;

typedef struct {
  int quantity;
  double values[VERSION_COUNT];
} Divergence;

/* The same for any of a game's numbers, whether or not it is a quantity. */
typedef struct {
  char name[64];
  Spelt values[VERSION_COUNT];
} GameDivergence;

/* Where the buggy and the fixed run first part. */
typedef struct {
  int compared_to;
  int found_at; /* or NEVER_TICK */
  int tick;     /* the same, once the rest is filled in */
  int feature;
  int count;
  Divergence quantities[MAX_DIFFERENCES];
  GameDivergence number; /* in their place, in a piece that shows a change */
} Difference;

typedef struct {
  bool running;
  bool current; /* the tracks' findings are for the present sliders and rules */
  guint asked;  /* counts changes, to tell whether a finished study is already out of date */
  int tick;     /* these two as they were when it was last looked at */
  double handles[MAX_QUANTITIES];
} Studying;

/* While someone is predicting what will happen, nothing on show may give it away. */
typedef enum {
  SUSPENSE_NONE,
  SUSPENSE_WAITING,   /* for the prediction */
  SUSPENSE_UNFOLDING, /* on its way to the deciding tick */
} Suspense;

/* Going through a tick line by line. */
typedef struct {
  bool open;       /* it has been asked for, and not yet put away */
  Track *track;    /* the one that is stopped at the present act; or NULL, at a whole tick */
  int picked_loop; /* the deed of the loop whose turn was picked to get there; or -1 */
} Following;

typedef enum {
  ASKED_NOTHING,
  ASKED_WHY,
  ASKED_WHEN,
  ASKED_WHERE_THEY_PART,
  ASKED_WHAT_WENT_WRONG,
} Asked;

/* The latest question about a run, and what was found. See asking.h. */
typedef struct {
  Asked asked;
  GCancellable *awaited; /* while a thread searches; else NULL */
  Track *track;          /* that `spot` is in */
  Spot spot;             /* the act that it leads to */
  bool is_shown_apart;   /* beside the variable that it is about */

  Subject subject; /* each kind of question has its own of these */
  LastChange change;
  LineQuery query;
  LineRun line_run;
  Parting parting;
} Answer;

/* The run in which an edit failed. See fault.h. */
typedef struct {
  Track *track;    /* or NULL */
  Machine machine; /* the track's, with a reference to each rule */
  int tick, feature;
} Fault;

/* The fault at which a play has stopped, if it is one that halts. See halting.h. */
typedef struct {
  GError *error; /* or NULL */
  Track *track;
  Clock wanted; /* where the clock was bound */
} Halt;

typedef guint Changes;

enum {
  CHANGED_PIECE = 1 << 0,
  CHANGED_MODE = 1 << 1,
  CHANGED_RULES = 1 << 2, /* the mode, a menu's choice or an edited rule */
  CHANGED_TICK = 1 << 3,  /* or anything else that the stage shows */
  CHANGED_CLOCK = 1 << 4,
  CHANGED_STEERING = 1 << 5,
  CHANGED_DIFFERENCE = 1 << 6,
  CHANGED_SUSPENSE = 1 << 7,
  CHANGED_LANGUAGE = 1 << 8,
  CHANGED_LINE = 1 << 9, /* anything in following.h or asking.h */
  CHANGED_HALT = 1 << 10,
  /* From here up they belong to whoever set up the play, whose news thus comes with the play's. */
  FIRST_OTHER_CHANGE = 1 << 16,

  CHANGED_WORDS = CHANGED_PIECE | CHANGED_LANGUAGE,
};

/* Widgets need only the first, through play_observe(). The rest come in the middle of a command. */
typedef enum {
  PLAY_CHANGED,   /* (Changes) a command has finished */
  PLAY_BEGAN,     /* a new run is about to be shown */
  PLAY_REWRITTEN, /* (int tick) what came after this tick no longer holds */
  PLAY_JUMPED,    /* the clock has gone to some tick other than the next */
  PLAY_TICKED,    /* the running clock has reached the next tick */
  PLAY_IS_OVER,   /* asked after that: return TRUE to have it start again */
  PLAY_SETTLED,   /* all that depends on the present moment is up to date */
  PLAY_SLID,      /* (const Slider *, const double *value) with NULL if it was put back */
  PLAY_REVEALED,  /* the suspense has ended, or been skipped */
  PLAY_FAILED,    /* (const GError *) a rule has: return TRUE after taking away an edit */
  PLAY_NOTICE,    /* (const char *) something to tell the user */
  PLAY_SIGNAL_COUNT,
} PlaySignal;

G_DECLARE_FINAL_TYPE(Play, play, REBOTE, PLAY, GObject)

struct _Play {
  GObject parent;

  Piece piece;
  const Scene *scene; /* the piece's; NULL until one is loaded */
  Mode mode;
  Variation variation;             /* this run's seed, starting values, events and chosen rules */
  const Rule *edits[MAX_FEATURES]; /* in place of the piece's rules, but never of a bug's fix */
  Track *tracks[VERSION_COUNT];    /* a piece without a bug has only the fixed one */

  Clock clock;
  Steering steering;
  Difference difference;
  Studying studying;
  Suspense suspense;
  int deciding_tick;
  int secret_feature;    /* whose rule and doings are not to be shown; or -1 */
  Watched watch, glance; /* see watching.h */
  Following following;
  Answer answer;
  Fault fault;
  guint faults_forgotten; /* tells whether one that a thread has reached is still wanted */
  bool halts;             /* at a fault, and keeps the rule that has it */
  Halt halt;

  Pace pace;
  guint resumer; /* goes on with work that did not fit in its slice; the clock waits for it */

  Changes unannounced;
  bool announcing;
  int jobs; /* threads that are still at work */
};

Play *play_new(void);

/* Drops all that belonged to the piece before. Nothing is on show until a run is begun. */
void play_load(Play *play, Piece piece, Mode mode);

/* Keeps the clock and the events, which must suit the new piece's scene. Nothing is on show until
 * the play is rebuilt. */
void play_replace_piece(Play *play, Piece piece);

/* Keeps a reference to the rule, which runs from the next rebuild on. NULL takes an edit away. */
void play_set_edit(Play *play, int feature, const Rule *rule);

/* The variation, with the edits in it. */
Variation play_variation(const Play *play, Version version);

/* The tracks that the mode shows, buggy first. Returns how many. */
int play_shown(const Play *play, Track *shown[VERSION_COUNT]);
bool play_shows(const Play *play, Version version);

/* The one that the learner is working on: the first, but of a change the one after it. */
Track *play_first_shown(const Play *play);

/* Stops showing a tick part of the way through, and forgets the answer. */
void play_leave_line(Play *play);
void play_forget_answer(Play *play);

void play_forget_fault(Play *play);
void fault_clear(Fault *fault);
void play_forget_halt(Play *play);

/* Changes pile up while a command works, and observers hear of them when it announces. */
void play_changed(Play *play, Changes changes);
void play_announce(Play *play);

/* The observer hears of changes of those kinds until `object` is disposed, and the play lasts at
 * least that long. To drop it sooner, give the result to g_signal_handler_disconnect(). */
typedef void (*Observer)(void *object, Changes changes);
gulong play_observe(Play *play, Changes kinds, Observer observer, void *object);

/* The handler gets `data`, and then the signal's arguments. */
gulong play_connect(Play *play, PlaySignal signal, GCallback handler, void *data);

/* After the arguments comes a gboolean * for the answer, if the signal has one. */
void play_emit(Play *play, PlaySignal signal, ...);
