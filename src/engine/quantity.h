/* A quantity is a named number in a scene's state. One table of them drives sliders, --set,
 * traces, conditions, plots, hover values and the reference. */
#pragma once

#include "engine/number.h"

#include <stddef.h>

typedef enum {
  PARAMETER, /* rules only read it */
  VARIABLE,  /* rules change it */
  MEASURE,   /* an observation, made outside the rules and hidden from them */
} QuantityKind;

typedef enum {
  UNIT_NONE,
  UNIT_PIXELS,
  UNIT_PIXELS_PER_TICK,
  UNIT_PIXELS_PER_TICK2,
  UNIT_PIXELS_PER_SECOND,
  UNIT_PIXELS_PER_SECOND2,
  UNIT_RADIANS,          /* shown in degrees */
  UNIT_RADIANS_PER_TICK, /* shown in degrees */
  UNIT_DEGREES,
  UNIT_SHARE, /* 0 to 1, shown as a percentage */
  UNIT_TICKS,
  UNIT_SECONDS,
  UNIT_MILLISECONDS,
  UNIT_PER_SECOND,
  UNIT_CELLS,
} Unit;

typedef enum {
  STORED_AS_DOUBLE,
  STORED_AS_INT,
  STORED_AS_BOOL,
} Storage;

/* Where a quantity lives in the scene's state. */
typedef struct {
  const char *path; /* as C spells it: "game.ball.x" */
  size_t offset;
  Storage storage;
} Field;

// clang-format off
#define FIELD(Type, member)                                                                        \
  {                                                                                                \
    .path = #member,                                                                               \
    .offset = offsetof(Type, member),                                                              \
    .storage = _Generic(((Type *)0)->member,                                                       \
                        double: STORED_AS_DOUBLE, int: STORED_AS_INT, bool: STORED_AS_BOOL),       \
  }
// clang-format on

/* What a slider offers, in the rules' own units. */
typedef struct {
  double low, high, step;
} Range;

/* The values that a scene can honour, ends included. One end may be left open with INFINITY. */
typedef struct {
  double low, high;
} Limits;

typedef struct {
  const char *name;
  const char *label;   /* a few words, marked with N_() */
  const char *meaning; /* one sentence, marked with N_() */
  QuantityKind kind;
  Unit unit;
  Field field;
  double initial;
  Range range;           /* without one, it cannot be a slider unless the lesson gives one */
  Limits limits;         /* for what is set from outside */
  bool limits_bind;      /* an int that rules cannot take past its limits either */
  bool limits_are_exact; /* a game's own variable may be given all that its type can hold */
  bool is_fixed;         /* a game's constant that is no slider */
  bool whole;            /* a count that is kept in a double, so that rules can divide by it */
  bool keeps_direction;  /* rules flip its sign, so a slider sets only its size */
  bool glides;           /* drawn part of the way between two ticks */
} Quantity;

double quantity_read(const Quantity *quantity, const void *scene_state);
void quantity_write(const Quantity *quantity, void *scene_state, double value);

/* Its own limits, narrowed to what its field can hold. */
Limits quantity_limits(const Quantity *quantity);
bool quantity_states_limits(const Quantity *quantity);
bool quantity_is_whole(const Quantity *quantity);
double quantity_nearest_allowed(const Quantity *quantity, double value);

/* Refuses a value outside its limits. */
bool quantity_reaches(const Quantity *quantity, double value, GError **error);

/* Also refuses one that the field cannot hold, such as 2.5 lives. */
bool quantity_accepts(const Quantity *quantity, double value, GError **error);

/* The symbol in the current language, and what a value is multiplied by to be shown in it. */
const char *unit_symbol(Unit unit);
double unit_scale(Unit unit);

/* To stand on its own: the symbol, or a word where that is only a sign such as °. */
const char *unit_name(Unit unit);

/* A value as the learner sees it: "5.25", "30°", "20%"; and with any unit: "5.25 px/tick". */
Words quantity_brief(const Quantity *quantity, double value);
Words quantity_with_unit(const Quantity *quantity, double value);
