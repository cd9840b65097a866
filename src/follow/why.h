/* "Why is it so?": finds the last write that changed a value. */
#pragma once

#include "follow/search.h"
#include "language/language.h"

/* The number that is asked about. */
typedef struct {
  char name[64];
  Location at; /* a shared one may lie beyond the game, among the scene's measures */
  TypeKind kind;
  int feature, player; /* whose static or local it is */
  Value value;         /* of a static: the answer, if no line has ever changed it */
} Subject;

Subject subject_of_quantity(const Scene *scene, int quantity);

/* A number of a game file. */
Subject subject_of_global(const Global *global);

/* A value that an act used, whose `from` is not AREA_NONE. `source` is the text of its rule. */
Subject subject_of_sighting(const Sighting *sighting, const char *source, int feature, int player);
Subject subject_of_writing(const Writing *writing, int feature, int player);

/* The numbers that an act looked up, each once, as an array of Subject. */
GArray *subjects_used_by(const Act *act, const char *source, int feature, int player);

typedef enum {
  MADE_BY_START, /* it has not changed since; only `after` is known */
  MADE_BY_LINE,
  MADE_BY_HAND,  /* a slider or a drag */
  MADE_BY_INPUT, /* a key or the pointer */
  MADE_BY_RESTART,
  MADE_BY_SCENE, /* outside the rules: a measure, or a value that follows others */
} Maker;

typedef struct {
  Maker maker;
  Spot spot;      /* only its tick, unless a line made it */
  bool had_value; /* false for a local's first value */
  Value before, after;
} LastChange;

/* A first value counts as a change. */
bool writing_changes(const Writing *writing);

/* Notes the act's last change to that place, and its line. False if it made none. */
bool last_change_in_act(const Act *act, Location at, LastChange *change);

#define END_OF_TICK G_MAXINT64

/* The last change before act number `act` of that tick begins. To include an act's own writes, give
 * its `end`. To go further back, ask about subjects_used_by() the act found, at that act. */
bool find_last_change(const Search *search, const Subject *subject, int tick, gint64 act,
                      LastChange *change, GError **error);
