/* A program that is compiled to be followed tells a witness of each thing that it does.
 *
 * An act is one statement, one test of a condition, or one entry into a function, in the learner's
 * own text. What a function of the library or of the header does is part of the act that calls it.
 */
#pragma once

#include "language/remark.h"
#include "language/value.h"

typedef enum {
  AREA_NONE,   /* it was worked out, or is a constant */
  AREA_SHARED, /* the host's struct */
  AREA_KEPT,   /* the program's globals and statics */
  AREA_LOCAL,  /* it lasts no longer than this call of the entry */
} MemoryArea;

/* Where a value is. The last write to the same location is what gave it its value. */
typedef struct {
  MemoryArea area;
  guint64 offset;
} Location;

static inline bool locations_match(Location a, Location b)
{
  return a.area == b.area && a.offset == b.offset;
}

/* The value of a name or of a sub-expression. Parts come before the whole that they make. */
typedef struct {
  Span span;
  TypeKind kind;
  Value value;
  bool is_truth; /* a bool, a comparison, or made with && || ! */
  Location from;
  int stage; /* as on paper: 1 for what is only looked up, then 2, 3… for what is made of those;
              * 0 for a pointer, or for what the act changes */
} Sighting;

/* One number, or one pointer, that was given a value. A struct's assignment has one for each. */
typedef struct {
  char name[48]; /* as the text has it: "ball->y", "next.x" */
  TypeKind kind;
  Location at;
  bool had_value;
  Value before, after;
} Writing;

typedef enum {
  ACT_STATEMENT, /* an expression, a declaration with a value, or a break, continue or goto */
  ACT_CONDITION, /* of an if or a switch */
  ACT_LOOP,      /* a loop's condition */
  ACT_ENTRY,     /* into a function: its writings are the parameters */
  ACT_RETURN,
} ActKind;

enum {
  /* An act that has more keeps the first so many, but its own value is never left out. */
  MAX_SIGHTINGS = 256,
  MAX_WRITINGS = 1024,
};

typedef struct {
  ActKind kind;
  /* Acts are numbered as they begin. Those of the functions that it calls come before `end`. */
  gint64 number, end;
  int depth; /* 0 in the entry, 1 in a function that it calls… */
  int deed;  /* its index among the program's */
  int line;
  Span span;
  bool is_switch;
  bool held;   /* a condition did */
  gint64 turn; /* how many times a loop's condition had held before, since the loop began */
  bool failed; /* the program stopped here, or in a function that this called */

  const Sighting *sightings;
  int sighting_count;
  const Writing *writings;
  int writing_count;
} Act;

typedef struct {
  /* Is told of each act as it ends, so of a called function's before the caller's. `shared` is the
   * host's struct as it then is, or the kept block if there is no such struct. Nothing lasts beyond
   * the call, and it must not run a program itself. Returning false stops this one. */
  bool (*saw)(const Act *act, const void *shared, void *data);
  void *data;
  gint64 next_number;
  gint64 most_acts; /* past this number the program is stopped, and its acts fail; 0 for no limit */
} Witness;

/* What a program's text could do, whether or not it runs. */
typedef struct {
  ActKind kind;
  int line, last_line;
  Span span;
  /* The index of the innermost condition or loop that it is under, or -1; and what that must give
   * for it to run. A function's acts are under its entry. */
  int under;
  bool needs;
  bool is_switch;
} Deed;

/* Whether that deed is `outer`, or is under it at any depth. */
static inline bool deed_is_under(const Deed *deeds, int deed, int outer)
{
  while (deed > outer)
    deed = deeds[deed].under;
  return deed == outer;
}

/* A value as the learner would write it: "5.25", "true", "'#'", "NULL". */
typedef struct {
  char text[40];
} Spelt;

Spelt sighting_spelt(const Sighting *sighting);
Spelt value_spelt(TypeKind kind, Value value);

/* That part of the text, with one space for each stretch of blanks. */
char *span_on_one_line(const char *source, Span span);

/* The act worked out in stages, from its text to its value, as strings:
 * "ball->y + r >= wall.bottom", "388 + 5 >= 390", "393 >= 390", "true". */
GStrv act_worked_out(const Act *act, const char *source);
