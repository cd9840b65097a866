/* What the library's functions work on, during one call of `start`, `tick` or `draw`. */
#pragma once

#include "engine/machine.h"
#include "game/frame.h"
#include "game/state.h"
#include "language/language.h"

enum {
  /* As in prelude.h. */
  FIRST_NAMED_KEY = 256,
  FIRST_EFFECT = 512,

  LOWEST_HERTZ = 20,
  HIGHEST_HERTZ = 12000,
  LONGEST_TONE = 5,    /* in seconds */
  LONGEST_TEXT = 1000, /* in bytes */
  TALLEST_TEXT = 400,
  REMEMBERED_PICTURES = 16,
  COST_OF_SHAPE = 20, /* in instructions, since one call can draw thousands of tiles */
};

/* What `colour`, `camera` and their like have set. */
typedef struct {
  guint32 colour;
  double opacity, thickness, text_size;
  double sprite_size, turn;
  bool flipped;
  Point camera;
} Brush;

typedef struct {
  const State *state;
  Tick *tick;        /* which gets what is printed; or NULL */
  GameState *change; /* the state's own, if this call may change the game; else NULL */
  Random *dice;
  bool restarts;

  Frame *frame; /* if this call may draw; else NULL */
  Brush brush;
  struct {
    guint64 pointer;
    const Pixels *pixels;
  } pictures[REMEMBERED_PICTURES];

  const Frame *seen; /* for a lesson's notes */
} Host;

Brush brush_new(void);

/* Each of these stops the program if the call, of the function with this name, is out of place. */
Host *host_to_draw(NativeCall *call, const char *name);
Host *host_to_change(NativeCall *call, const char *name);

/* The argument, which must be finite. */
double call_number(NativeCall *call, int index);

/* Adds a shape in the brush's colour. Its first `point_count` points are moved by the camera. */
Drawn *host_add(Host *host, NativeCall *call, Drawn drawn, int point_count);

/* The key that a game means by this number, or KEY_COUNT. */
Key key_of_code(int code);

/* The call's first argument, which must be a key. */
Key key_asked(NativeCall *call);

/* Each table ends in a row with no name. They are in library.c, shapes.c, pictures.c and seeing.c.
 */
extern const Native playing_natives[], shape_natives[], picture_natives[], seeing_natives[];
