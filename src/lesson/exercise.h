/* An exercise asks the learner for code: a whole game file, or one feature's function. */
#pragma once

#include "engine/scene.h"

typedef enum {
  EXERCISE_WRITE,
  EXERCISE_CHANGE,
  EXERCISE_GAP,
  EXERCISE_ORDER,
  EXERCISE_MEND,
} ExerciseKind;

/* Words or signs of C, of which an answer must have one. */
typedef struct {
  char *name; /* the id of its sentence */
  GStrv words;
  int line;
} Usage;

typedef struct {
  int line;
  ExerciseKind kind;
  int feature;
  const Rule *start; /* it may not compile */
  const Rule *solution;
  GArray *cases;    /* of Cases */
  GPtrArray *names; /* of the variables and functions that an answer must have */
  GArray *usages;   /* of Usage */
} Exercise;
