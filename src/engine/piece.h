/* A piece is something to play: a machine, how it starts, and what can be changed and seen in it.
 * A lesson's step gives one, but nothing here knows where a piece comes from. */
#pragma once

#include "engine/run.h"

enum {
  MAX_PLOTS = 3,
};

/* Which of a bug's two rules. A piece without a bug is the same in both. */
typedef enum {
  VERSION_BUGGY,
  VERSION_FIXED,
  VERSION_COUNT,
} Version;

typedef struct {
  int quantity;
  Range range;
} Slider;

/* A feature whose rule the learner picks. */
typedef struct {
  int feature;
  GPtrArray *rules; /* of const Rule */
  bool secret;      /* it is picked at random instead, for the learner to guess */
} Menu;

/* What the learner, a solution or the command line changes in a piece. */
typedef struct {
  guint32 seed;
  GArray *settings;                /* of Setting, or NULL */
  GArray *events;                  /* in place of the demo, or NULL */
  const Rule *rules[MAX_FEATURES]; /* in place of the piece's, or NULL */
} Variation;

/* Among a variation's rules, it switches the feature off. */
extern const Rule no_rule;

/* Which of a bug's two runs are on show. */
typedef enum {
  MODE_BUGGY,
  MODE_FIXED,
  MODE_BOTH,
  MODE_COUNT,
} Mode;

/* What a piece can ask of whatever its scene, rules and lists belong to. */
typedef struct {
  void (*ref)(const void *owner);
  void (*unref)(const void *owner);
  const char *(*translate)(const void *owner, const char *text);
} OwnerCalls;

typedef struct {
  Machine machine;
  /* Two rules to compare in one feature. Both are NULL if it has no bug. */
  int bug_feature;
  const Rule *bug_rules[VERSION_COUNT];
  bool shows_a_change; /* those two are no bug and its fix, but a game before and after an edit */

  GArray *settings; /* of Setting */
  GArray *demo;     /* of Event */
  int luck;         /* added to the seed */
  int ticks;        /* in which it shows what it has to show */

  GArray *sliders; /* of Slider */
  GArray *menus;   /* of Menu */
  GArray *plots;   /* of int: quantities */
  AidSet aids;
  int hue;      /* of its scenery, in degrees; or 0 for the usual one */
  bool smooth;  /* draw between ticks */
  bool shuffle; /* each restart has a new seed */

  const void *owner; /* these two are NULL if all of it outlasts the play */
  const OwnerCalls *owner_calls;
} Piece;

/* A copy of a piece is good for as long as its owner is, which these see to. */
void piece_ref(const Piece *piece);
void piece_unref(const Piece *piece);

/* Use it in place of _() on the words of a quantity or a rule, which may be its owner's own. */
const char *piece_translate(const Piece *piece, const char *text);

bool piece_has_bug(const Piece *piece);
bool piece_has_bug_in(const Piece *piece, int feature);

/* A piece without a bug has only the fixed run, whatever the mode. */
bool piece_shows(const Piece *piece, Mode mode, Version version);

/* `variation` may be NULL, for the piece as written with seed 1. */
Machine piece_machine(const Piece *piece, Version version, const Variation *variation);
void piece_start(const Piece *piece, const Variation *variation, State *start);
Run *piece_run(const Piece *piece, Version version, const Variation *variation);

/* The mode that shows this version alone. */
Mode mode_of(Version version);

/* Changes nothing yet: seed 1, an empty list of settings, and the demo's events. */
Variation variation_new(void);
void variation_clear(Variation *variation);
