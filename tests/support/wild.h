/* Plays, studies, draws and describes a step whose rules scribble on the game. Nothing is asserted
 * of the result, which is nonsense: the sanitizers and the clock are the judges. */
#pragma once

#include "lesson/lesson.h"

enum {
  MAX_SCRIBBLES = 24,
};

/* These two are what a fuzzer makes up, so any bytes are a valid one. */
typedef struct {
  guint8 feature;
  guint8 delay, duration;
  guint8 kind;
  guint16 place;
  guint8 spread;
  guint8 pick;
  guint8 raw[sizeof(double)];
} ScribblePlan;

typedef struct {
  guint16 step; /* for a caller that has no step in mind */
  guint16 seed; /* of chance, input and every choice not made here */
  guint8 version;
  guint8 changes; /* a bit for each way to depart from the step as it is written */
  guint8 calm_ticks;
  guint8 shown_tick;
  ScribblePlan scribbles[MAX_SCRIBBLES];
} WildPlan;

/* A study that is not live takes a thousand times as long as the rest, so it has to be asked for.
 * Returns whether the scribbles changed how the run ended. */
bool play_wildly(const Step *step, const WildPlan *plan, int scribble_count, bool with_slow_study);
