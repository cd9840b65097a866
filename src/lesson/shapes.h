/* Shapes are things found in what a game draws, such as "the leftmost tall rectangle". Their
 * measures let a condition judge a picture, whatever the names in the code that drew it. */
#pragma once

#include "game/frame.h"
#include "lesson/reader.h"

enum {
  MAX_SHAPES = 8,
};

typedef enum {
  SHAPE_COUNT,
  SHAPE_X,
  SHAPE_Y,
  SHAPE_WIDTH,
  SHAPE_HEIGHT,
  SHAPE_LEFT,
  SHAPE_RIGHT,
  SHAPE_TOP,
  SHAPE_BOTTOM,
  SHAPE_AREA,
  SHAPE_COLOUR,
  SHAPE_ORDER,
  SHAPE_NUMBER,
  SHAPE_LAST_NUMBER,
  SHAPE_LOOK,
  SHAPE_TURN,
  SHAPE_FLIPPED,
  TRAIT_COUNT,
} Trait;

typedef enum {
  KIND_CIRCLE,
  KIND_RING,
  KIND_RECTANGLE,
  KIND_LINE,
  KIND_TRIANGLE,
  KIND_TEXT,
  KIND_SPRITE,
  KIND_TILE,
} ShapeKind;

typedef struct {
  unsigned kinds, colours; /* a bit for each that will do, or 0 for any */
  Limits limits[TRAIT_COUNT];
  Trait picked_by;
  bool picks_highest;
  int nth;            /* from 1 */
  int first_quantity; /* of its traits, which follow in order */
} Shape;

typedef enum {
  TALLY_DRAWN,
  TALLY_BACKGROUND,
  TALLY_HEARD,
  TALLY_HEARD_SO_FAR,
  TALLY_COUNT,
} StageTally;

typedef struct Shapes {
  const Scene *scene;
  int first_quantity; /* of the tallies */
  int count;
  Shape rows[MAX_SHAPES];
} Shapes;

/* Adds their measures to the game's scene, which must not outlast the result. Free that with
 * g_free(). NULL if there is no node. */
Shapes *read_shapes(Reader *reader, const Node *node, Scene *scene);

/* Writes the measures of what a tick drew into its state. `data` is the Shapes. */
void shapes_measure(const Frame *frame, State *state, const void *data);
