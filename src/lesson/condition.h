/* A condition is something that a run does or does not do. It is a list of clauses, all to be met:
 *
 *   ball.y > 400                         at some tick
 *   never ball.sunk > 0 and ball.vy > 0  at no tick
 *   always ball.angle >= 0               at every tick
 *   finally score == 1                   at the last tick
 *   for 30 ticks ball.vy == 0            on so many ticks in a row
 *
 * Each side of a comparison is a formula. Anything richer belongs in the scene, as a measure. */
#pragma once

#include "lesson/formula.h"

enum {
  MAX_COMPARISONS = 12,
  MAX_CLAUSES = 48,
};

typedef enum {
  AT_MOST,
  AT_LEAST,
  EQUAL,
  UNEQUAL,
  LESS,
  MORE,
} Relation;

typedef struct {
  Formula *left;
  Relation relation;
  Formula *right;
  Formula *within; /* how far apart two equal things may be; or NULL */
} Comparison;

typedef enum {
  EVER,
  NEVER,
  ALWAYS,
  FINALLY,
  FOR_TICKS,
} Timing;

typedef struct {
  Timing timing;
  int ticks; /* in a row, for EVER (1) and FOR_TICKS */
  int count;
  Comparison *comparisons;
  char *name; /* the id of its sentence in the prose, which others may share; or NULL */
  int line;
} Clause;

/* An array of Clause. */
typedef GArray Condition;

Condition *condition_new(void);

/* Adds the clause that the text says, and returns it until the next is added. NULL on an error. */
Clause *condition_add(Condition *condition, const Scene *scene, const Study *study,
                      const char *text, GError **error);

const Clause *condition_clause(const Condition *condition, int index);
Needs condition_needs(const Condition *condition);

/* Numbers within a millionth count as equal, so the order of a sum never decides. */
bool comparison_holds(const Comparison *comparison, const Readings *now, const Past *past);
bool clause_holds_now(const Clause *clause, const Readings *now, const Past *past);
