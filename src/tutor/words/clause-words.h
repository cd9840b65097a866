/* Puts a clause into words, from its quantities' labels, where its lesson gives it no sentence. */
#pragma once

#include "lesson/lesson.h"

/* A step's run at one tick. */
typedef struct {
  const Step *step;
  const Readings *now;
  const Past *past;
} Situation;

/* One comparison of a clause, or a low and a high limit on the same thing. */
typedef struct {
  const Comparison *comparison;
  const Comparison *unmet; /* NULL if it holds now */
  char *subject;           /* "Position x" */
  char *wanted;            /* "from 85 to 115" */
  Words value;             /* "40", the subject's now */
} Requirement;

/* An array of Requirement. */
GArray *clause_requirements(const Clause *clause, Situation situation);

/* "“Flips” is 5 or more and “Sunk” is 0", with or without those about the tick. */
char *requirements_in_words(const GArray *requirements, bool with_ticks);
