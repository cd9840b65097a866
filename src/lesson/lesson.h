/* A lesson, once read: steps that switch on one feature after another.
 * docs/teachers/lesson-format.md describes the files that these structs come from. */
#pragma once

#include "engine/piece.h"
#include "i18n/i18n.h"
#include "lesson/condition.h"
#include "lesson/exercise.h"
#include "lesson/prose.h"

enum {
  MAX_STEPS = 2000,
  MAX_STEP_GAMES = 100,
  MAX_PROOF_TICKS = 100000,
  MAX_CASES = 2000,
  DEFAULT_TICKS = 300,
};

typedef struct Gap Gap;
typedef struct Lesson Lesson;
typedef struct OwnScene OwnScene;
typedef struct Translation Translation;

/* One bit for each row of the table in c-pieces.c. */
typedef guint64 CPieceSet;

typedef struct {
  int quantity;
  double low, high;
} Spread;

/* Input that test cases make up. */
typedef struct {
  KeySet keys;
  bool pointer, blur, stray_releases;
} RandomInput;

/* A family of seeded runs that any right rule must get through. */
typedef struct {
  int count, ticks;
  Variation base;
  GArray *spreads; /* of Spread */
  GArray *menus;   /* of Menu: each case draws one rule from each */
  RandomInput random_input;
  Condition *expect;
} Cases;

typedef struct {
  int line;
  int feature;
  const Rule *rules[VERSION_COUNT];
  Condition *symptom;
  GArray *cases; /* of Cases */
} Bug;

typedef struct {
  char *id;
  Condition *when; /* at the deciding tick; NULL when the answer is given instead */
} Choice;

/* What really happens in a step's question. */
typedef struct {
  int tick;    /* the deciding one; -1 if it never comes, or the question has none */
  int choice;  /* the right one; -1 unless exactly one is right */
  Point place; /* of the body at that tick */
} Truth;

typedef struct {
  int line;
  Condition *until; /* the deciding tick is the first that meets it */
  GArray *choices;  /* of Choice; empty when the learner marks where the body will be */
  int given_answer; /* or -1 */
  double within;    /* how near a right mark is */
  Truth *truth;     /* kept by trial_question(), from whichever thread asks first */
} Question;

typedef struct {
  Point corner, size;
} Area;

typedef struct {
  int line;
  Version version;
  Condition *when;
  Area target; /* drawn, unless it has no size */
  Variation solution;
  int ticks; /* that the solution may take */
} Goal;

typedef struct {
  const Lesson *lesson;
  char *id;
  int index;
  int line;

  bool has_own_scene; /* so it takes nothing from the steps before it */
  bool in_project;    /* its game is the learner's one file for the whole lesson */
  /* A rule that does nothing, where it asks for code; a bug in a built-in scene has none. */
  const Rule *blank;

  Machine machine;  /* with a bug's fixed rule, or an exercise's solution */
  int taught;       /* the feature whose source is shown, or -1 */
  GArray *settings; /* of Setting: the lesson's, then the step's */
  GArray *demo;     /* of Event */
  int luck;         /* added to the seed */
  int ticks;        /* how long a proof runs */

  GArray *sliders; /* of Slider */
  GArray *menus;   /* of Menu */
  GArray *plots;   /* of int: quantities */
  AidSet aids;
  Condition *loop; /* the window starts again when it is met; or NULL */
  bool smooth;     /* draw between ticks */
  bool shuffle;    /* each restart has a new seed */
  bool free_play;
  CPieceSet teaches_c;

  Bug *bug; /* these may be NULL */
  Exercise *exercise;
  Gap *gap;
  Question *question;
  Goal *goal;
} Step;

struct Lesson {
  char *id;
  char *folder;
  char *descriptor;      /* its path */
  const Scene *scene;    /* of the steps that have none of their own; or NULL */
  OwnScene *own;         /* holds that scene, unless it is just a built-in one */
  GPtrArray *step_games; /* of OwnScene */
  GPtrArray *step_rules; /* of Rule: those from the steps' folders */
  bool has_games;
  bool has_game_file; /* as its scene */
  bool is_project;
  char *starter; /* the id of the one that it offers, as written; or NULL */
  int starter_line;
  const char *read_in; /* the reading language when it was read, as an interned string */
  Translation
    *translation; /* of the comments and texts in its C; or NULL, if they are as written */
  /* An outline has its words, and its steps have their parts, but no scenes, rules or conditions.
   */
  bool is_outline;
  GPtrArray *in_full; /* of Lesson */
  GMutex lock;        /* of that */
  int order;
  int minutes;
  char *chapter;
  int hue;          /* of its stage and card, in degrees; or 0 for the usual one */
  GPtrArray *needs; /* the ids of the lessons that it builds on */
  GPtrArray *steps; /* of Step */
  int picture_step, picture_ticks;
  Area picture_frame; /* the part of the stage that it shows; all of it, if this has no size */
  GPtrArray *proses;  /* of Prose, one for each language */
};

/* Reads a lesson's folder. If anything is wrong it adds to `problems` and returns NULL. */
Lesson *lesson_load(const char *folder, Problems *problems);

/* The same, with its C in this language, or with NULL as it is written. */
Lesson *lesson_load_in(const char *folder, const char *language, Problems *problems);

/* The same, but one with game files is only outlined, since reading it in full compiles them. */
Lesson *lesson_outline(const char *folder, Problems *problems);

/* Itself, unless it is an outline, which then owns the result. Any thread may call these. */
const Lesson *lesson_in_full(const Lesson *lesson, GError **error);
const Step *step_in_full(const Step *step, GError **error);

Lesson *lesson_ref(const Lesson *lesson);
void lesson_unref(Lesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_unref)

/* Compiles the lesson's own rules, which reading it does not. False if that adds any problem. */
bool lesson_compile_rules(const Lesson *lesson, Problems *problems);

/* Use it in place of _() on a quantity's label or meaning, and on a rule's title or explanation.
 * Those of the lesson's own sliders and rules are its author's words, and in no catalogue. */
const char *lesson_translate(const Lesson *lesson, const char *text);

int lesson_step_count(const Lesson *lesson);
const Step *lesson_step(const Lesson *lesson, int index);
const Step *lesson_find_step(const Lesson *lesson, const char *id, GError **error);

const Prose *lesson_prose_in(const Lesson *lesson, const char *language);

/* The first of the preferred languages that has this passage, or else any that has; or NULL. */
const Prose *lesson_prose_with(const Lesson *lesson, const char *id);
/* The one that gives its title. */
const Prose *lesson_prose(const Lesson *lesson);

/* Its title, and the words under it. */
const Passage *lesson_passage(const Lesson *lesson);

/* The step's own passage when `part` is NULL; else "fix", "goal", "question/ID"… or NULL. */
const Passage *step_passage(const Step *step, const char *part);
const Passage *step_choice_passage(const Step *step, int choice);

/* The name by which an expectation shares the sentence of its bug's symptom. */
#define SYMPTOM "symptom"

/* A named clause's sentence: what is wrong when an expectation is not met, or what a goal wants.
 * NULL for a clause with no name. */
const Passage *step_expectation_passage(const Step *step, const Clause *clause);
const Passage *step_usage_passage(const Step *step, const Usage *usage);
const Passage *step_goal_passage(const Step *step, const Clause *clause);

const Study *step_study(const Step *step);
bool step_has_bug_in(const Step *step, int feature);

/* Whether it can judge code that the learner writes, and in which feature that code goes. */
bool step_asks_for_code(const Step *step);
int step_asked_feature(const Step *step);

/* These three are of a step with a bug or an exercise. The first is an array of Cases. */
const GArray *step_cases(const Step *step);
const Rule *step_given_rule(const Step *step);
const Rule *step_right_rule(const Step *step);

/* The feature whose editor is open from the start, or -1; and what runs there until then. */
int step_open_feature(const Step *step);
const Rule *step_opening_rule(const Step *step);

/* Whether it plays a game file that is not cut into features. */
bool step_is_whole_file(const Step *step);

const Step *step_before_in_project(const Step *step);

/* Its slider for this quantity, or NULL. */
const Slider *step_slider(const Step *step, int quantity);

/* What there is to play in it. */
Piece step_piece(const Step *step);
/* The same, but an exercise's buggy version is what runs before the learner has written anything.
 */
Piece step_piece_of(const Step *step, Version version);

/* `variation` may be NULL, for the step as written with seed 1. */
Machine step_machine(const Step *step, Version version, const Variation *variation);
void step_start(const Step *step, const Variation *variation, State *start);
Run *step_run(const Step *step, Version version, const Variation *variation);
/* Whether that run uses the quantity's starting value. If not, the error says why. */
bool step_honours(const Step *step, Version version, const Variation *variation, int quantity,
                  GError **error);

/* "--seed 7 --set ball.x=40", as on the command line, and then any rules that it chooses. */
char *variation_as_options(const Scene *scene, const Variation *variation);
