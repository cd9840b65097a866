/* A view draws one scene. It is handed results, and never simulates. */
#pragma once

#include "draw/marks.h"
#include "engine/machine.h"

typedef enum {
  LOOK_PLAIN,
  LOOK_BUGGY,  /* orange, ✗ and dashes */
  LOOK_FIXED,  /* blue, ✓ and solid lines */
  LOOK_YOURS,  /* the learner's own code, in the buggy rule's place */
  LOOK_BEFORE, /* a game before a change to its text, and after it */
  LOOK_AFTER,
} Look;

typedef struct {
  const Machine *machine;
  const State *state; /* perhaps part of the way between two ticks */
  const State *exact; /* the later of those two ticks, for showing numbers */
  AidSet aids;
  const Findings *findings; /* of the step's study; NULL while it is being carried out */
  Look look;
} Moment;

typedef struct {
  /* Back to front. The lens shows the first two again, magnified. The last two are optional. */
  void (*ground)(Canvas *canvas, const Moment *moment);
  void (*figures)(Canvas *canvas, const Moment *moment);
  void (*notes)(Canvas *canvas, const Moment *moment);
  /* Optional: where the lens looks, if not at the body. */
  Point (*lens_centre)(const Moment *moment);
  /* Optional: the place in the body's world that is at the stage's top left corner. */
  Point (*scroll)(const Moment *moment);
} View;

static inline bool moment_shows(const Moment *moment, int aid)
{
  return aids_include(moment->aids, aid);
}

static inline Ink look_ink(Look look)
{
  static const Ink inks[] = {
    [LOOK_PLAIN] = INK_PLAIN, [LOOK_BUGGY] = INK_BUGGY,  [LOOK_FIXED] = INK_FIXED,
    [LOOK_YOURS] = INK_BUGGY, [LOOK_BEFORE] = INK_BUGGY, [LOOK_AFTER] = INK_FIXED,
  };
  return inks[look];
}

/* For the lines that tell a buggy run from a fixed one. */
static inline Pen look_line(Look look)
{
  return (Pen){.ink = look_ink(look), .width = 2, .dashed = look_ink(look) == INK_BUGGY};
}
