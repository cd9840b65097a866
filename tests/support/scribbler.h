/* Stands in for the worst that a learner's rule can do: it leaves any bytes in the game. All that
 * Rebote promises the scene is then made good. Parameters and input are as they were, but for
 * keys that the rule pressed; quantities are finite; bools are 0 or 1; and `repair` has run. */
#pragma once

#include "engine/machine.h"

/* A value that one feature writes each time it is called, over a stretch of ticks. */
typedef struct {
  int feature;
  int first_tick, last_tick;
  bool instead_of_rule; /* else it comes after the feature's own rule */
  size_t offset;        /* in the game */
  unsigned char value[sizeof(double)];
  size_t size; /* of the value */
  int copies;  /* one after another, for as far as the game goes */
} Scribble;

/* The machine with those features scribbling. It works for as long as `scribbles` lasts, and until
 * the next call. */
Machine scribbling_machine(const Machine *machine, const Scribble *scribbles, int count);
