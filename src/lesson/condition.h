/* A condition is something that a run does or does not do. It is a list of clauses, all to be met:
 *
 *   ball.y > 400                         at some tick
 *   never ball.sunk > 0 and ball.vy > 0  at no tick
 *   always ball.angle >= 0               at every tick
 *   finally score == 1                   at the last tick
 *   for 30 ticks ball.vy == 0            on so many ticks in a row
 *
 * Anything richer belongs in the scene, as a measure. */
#pragma once

#include "engine/run.h"

enum {
  MAX_COMPARISONS = 6,
  MAX_CLAUSES = 12,
};

typedef enum {
  OPERAND_NUMBER,
  OPERAND_QUANTITY,
  OPERAND_FIGURE, /* of the step's study */
  OPERAND_TICK,
} OperandKind;

typedef struct {
  OperandKind kind;
  int index;
  double number;
} Operand;

typedef enum {
  AT_MOST,
  AT_LEAST,
  EQUAL,
  UNEQUAL,
  LESS,
  MORE,
} Relation;

typedef struct {
  Operand left;
  Relation relation;
  Operand right;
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
  Comparison comparisons[MAX_COMPARISONS];
} Clause;

/* An array of Clause. */
typedef GArray Condition;

bool clause_parse(const Scene *scene, const Study *study, const char *text, Clause *clause,
                  GError **error);

const Clause *condition_clause(const Condition *condition, int index);
bool condition_uses_figures(const Condition *condition);

/* All that a comparison can look at. */
typedef struct {
  int tick;
  double values[MAX_QUANTITIES];
  const Findings *findings; /* without them, a comparison with a figure does not hold */
} Readings;

void readings_take(Readings *readings, const Scene *scene, const State *state,
                   const Findings *findings);
double operand_value(Operand operand, const Readings *readings);

/* Numbers within a millionth count as equal, so the order of a sum never decides. */
bool comparison_holds(const Comparison *comparison, const Readings *readings);
bool clause_holds_now(const Clause *clause, const Readings *readings);

/* "≥", as it is shown to people. */
const char *relation_symbol(Relation relation);
