/* A formula is one side of a comparison: a number that a run has at each tick.
 *
 *   ball.y + ball.radius        + - * / and brackets, on numbers, quantities, figures and `tick`
 *   abs(ball.vx)                also sign, sqrt, floor, sin and cos
 *   previous(ball.vx)           at the tick before
 *   start(ball.vx)              at tick 0
 *   change(ball.vx)             how much it grew in this tick */
#pragma once

#include "engine/run.h"

enum {
  MAX_TERMS = 60,
};

typedef enum {
  FORMULA_NUMBER,
  FORMULA_QUANTITY,
  FORMULA_FIGURE, /* of the step's study */
  FORMULA_TICK,
  FORMULA_OPERATION, /* on `left` and `right` */
  FORMULA_FUNCTION,  /* this and the rest are of `left` */
  FORMULA_PREVIOUS,
  FORMULA_START,
  FORMULA_CHANGE,
} FormulaKind;

typedef struct Formula Formula;

struct Formula {
  FormulaKind kind;
  int index; /* of the quantity, figure or function */
  double number;
  char sign; /* of the operation */
  Formula *left, *right;
};

/* The text is in lower case. `study` may be NULL. */
Formula *formula_parse(const Scene *scene, const Study *study, const char *text, GError **error);
void formula_free(Formula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Formula, formula_free)

/* "abs", for a formula that is a function of another. */
const char *formula_function_name(const Formula *formula);

bool formulas_match(const Formula *a, const Formula *b);

/* What some formulas read. */
typedef struct {
  bool quantities[MAX_QUANTITIES];
  bool figures;
  bool past;
} Needs;

void formula_add_needs(const Formula *formula, Needs *needs);

/* A run's numbers at one tick. */
typedef struct {
  int tick;
  double values[MAX_QUANTITIES];
  const Findings *findings; /* without them, a figure is not a number */
} Readings;

void readings_take(Readings *readings, const Scene *scene, const State *state,
                   const Findings *findings);

/* At the first tick, both are that tick. */
typedef struct {
  Readings previous, start;
} Past;

double formula_value(const Formula *formula, const Readings *now, const Past *past);
