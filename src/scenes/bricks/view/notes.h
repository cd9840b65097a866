/* The aids of the bricks, and what they share with the rest of the view. */
#pragma once

#include "draw/view.h"
#include "scenes/boxes.h"
#include "scenes/bricks/model.h"

static inline const BricksState *bricks_of(const Moment *moment)
{
  return (const BricksState *)moment->state->bytes;
}

/* A little smaller than the brick, so that the seams show. */
static inline Box brick_face(const Brick *brick)
{
  return (Box){brick->left + 1, brick->top + 1, brick->right - brick->left - 2,
               brick->bottom - brick->top - 2};
}

static inline Ink row_ink(int row)
{
  static const Ink inks[] = {INK_X, INK_ANGLE, INK_Y};
  return inks[(unsigned)row % G_N_ELEMENTS(inks)];
}

/* Lessons about the list use one row, so a letter for each column names every brick. */
static inline char brick_letter(int column)
{
  return (char)('A' + (unsigned)column % WALL_COLUMNS);
}

/* Draws each of these bricks where the plan put it. */
void bricks_draw_set(Canvas *canvas, const BricksState *state, BrickSet bricks, Pen pen);

void bricks_note_hit(Canvas *canvas, const Moment *moment);
void bricks_note_before(Canvas *canvas, const Moment *moment);
void bricks_note_list(Canvas *canvas, const Moment *moment);
