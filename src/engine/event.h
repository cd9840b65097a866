/* An event is an input at a tick. All that a learner or a demo does to a run is a list of them. */
#pragma once

#include "engine/prelude.h"

#include <glib.h>

enum {
  /* The longest run: over four days at 100 ticks a second. */
  MAX_TICKS = 40000000,
};

/* In the order of the fields of Keys. */
typedef enum {
  KEY_LEFT,
  KEY_RIGHT,
  KEY_UP,
  KEY_DOWN,
  KEY_SPACE,
  KEY_P,
  KEY_W,
  KEY_S,
  KEY_CLICK,
  KEY_ENTER,
  KEY_BACKSPACE,
  KEY_FIRST_OTHER_LETTER,
  KEY_FIRST_DIGIT = KEY_FIRST_OTHER_LETTER + 23,
  KEY_COUNT = KEY_FIRST_DIGIT + 10,
} Key;

/* For a letter from a to z, in either case, or a digit. Anything else gives KEY_COUNT. */
Key key_of_character(int character);

typedef guint64 KeySet;

#define KEY_BIT(key) ((KeySet)1 << (key))
#define ARROW_KEYS (KEY_BIT(KEY_LEFT) | KEY_BIT(KEY_RIGHT) | KEY_BIT(KEY_UP) | KEY_BIT(KEY_DOWN))

typedef enum {
  EVENT_PRESS,
  EVENT_RELEASE,
  EVENT_POINTER,
  EVENT_BLUR, /* the game loses the keyboard */
  EVENT_SET,  /* a slider moves: a quantity that keeps its direction gets only a new size */
  EVENT_PUT,  /* a quantity gets exactly this value, as when the ball is dragged */
} EventKind;

/* Sixteen bytes, since an hour of play can hold one for every tick. */
typedef struct {
  gint32 tick; /* applied just before this tick is computed; the first is 1 */
  guint8 kind; /* an EventKind */
  bool from_demo;
  guint16 subject; /* a Key, or a quantity's index */
  union {
    double value;
    gint32 thousandths[2]; /* of a pixel: the pointer's x and y */
  };
} Event;

Event event_key(int tick, EventKind kind, Key key);
Event event_pointer(int tick, Point pointer);
Event event_value(int tick, EventKind kind, int quantity, double value);

Point event_point(const Event *event);
bool event_changes_value(const Event *event);

KeySet keys_as_set(const Keys *keys);
bool keys_have(const Keys *keys, Key key);
void keys_put(Keys *keys, Key key, bool down);

/* What a key, pointer or focus event does to the input that rules see. */
void input_apply(Input *input, const Event *event);

/* A list of events is a GArray of Event in order of tick. */
GArray *events_new(void);

/* The index of the first event after this tick; the length when there is none. */
guint events_first_after(const GArray *events, int tick);

/* Adds it last among its tick's events. One that it makes pointless, such as the pointer's
 * previous place in that same tick, is dropped. */
void events_add(GArray *events, Event event);
