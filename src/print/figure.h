/* A picture of the stage, for paper. */
#pragma once

#include "lesson/lesson.h"
#include "play/track.h"
#include "print/paper.h"

enum {
  /* By which a game has usually done something to look at. */
  TELLING_TICK = 45,
};

typedef struct {
  const Step *step;
  Track *track; /* at the tick to be shown; NULL for no picture */
  bool large;   /* for a pupil to mark */
  bool target;  /* draw the goal's */
  double ring;  /* the radius of a ring round the body, or 0 */
} Figure;

void figure_clear(Figure *figure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Figure, figure_clear)

bool figure_take(Figure *figure, const Step *step, Version version, const Variation *variation,
                 int tick, GError **error);

/* At the right of the page, with its tick beneath. Compact paper gets only those that have or want
 * a mark, across its column. */
void figure_place(const Figure *figure, Paper *paper);
