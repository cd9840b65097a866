/* A frame is what one call of a game's `draw` drew, as plain values, from back to front.
 * Places are on the 640 by 400 stage: the camera has already been taken away. */
#pragma once

#include "engine/prelude.h"
#include "language/remark.h"

enum {
  GAME_WIDTH = 640,
  GAME_HEIGHT = 400,
  MAX_DRAWN = 20000,
  MAX_PICTURE_SIDE = 256,
  MAX_FRAME_BYTES = 1 << 20, /* of texts and different pictures */
};

typedef enum {
  DRAWN_RECTANGLE,
  DRAWN_CIRCLE,
  DRAWN_RING,
  DRAWN_LINE,
  DRAWN_TRIANGLE,
  DRAWN_TEXT,
  DRAWN_TITLE,
  DRAWN_SPRITE,
} DrawnKind;

/* A picture's letters, with short rows filled out with dots. */
typedef struct {
  int columns, rows;
  guint64 hash; /* of all this, for whoever keeps a bitmap of it */
  char letters[];
} Pixels;

typedef struct {
  DrawnKind kind;
  guint32 colour; /* 0xRRGGBB */
  double opacity;
  /* A rectangle's or a text's top left; a line's or a triangle's corners; anything else's centre.
   */
  Point points[3];
  double width, height; /* never negative. A circle's are its diameter; a text has only a height */
  double thickness;
  double turn;
  bool flipped;
  bool is_tile;
  const char *text; /* valid UTF-8; these two last as long as the frame's contents */
  const Pixels *pixels;
  Point camera; /* add it to get the place in the world */
  int feature;  /* whose text drew it, or -1 for a lesson's notes */
  Span call;    /* in that text */
  int line;
} Drawn;

typedef struct {
  guint32 background;
  GArray *drawn; /* of Drawn */
  GStringChunk *texts;
  GHashTable *pictures; /* a set of Pixels, so that each is here once */
  size_t bytes;         /* of both */
} Frame;

Frame *frame_new(void);
void frame_free(Frame *frame);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Frame, frame_free)

void frame_clear(Frame *frame);

/* The frame's own copy. It takes over `pixels`, and works out their hash. */
const char *frame_keep_text(Frame *frame, const char *text, size_t length);
const Pixels *frame_keep_pixels(Frame *frame, Pixels *pixels);

/* The smallest upright box round it. A text's width is only a guess. */
void drawn_bounds(const Drawn *drawn, Point *top_left, Point *bottom_right);

/* How many numbers are written in a text. `number` gets the one at that place, if there is one. */
int drawn_numbers(const Drawn *drawn, gint64 which, double *number);

/* The prelude's 16 colours. */
typedef struct {
  const char *name;
  char letter;
  guint32 colour;
} NamedColour;

enum {
  NAMED_COLOUR_COUNT = 16
};
extern const NamedColour named_colours[NAMED_COLOUR_COUNT];

/* False if the letter is clear. */
bool letter_colour(char letter, guint32 present, guint32 *colour);
