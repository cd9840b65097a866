/* The walker's model: what rules see, the keyboard that feeds them, and the measures. */
#pragma once

#include "engine/cheers.h"
#include "engine/machine.h"
#include "scenes/walker-features.h"
#include "scenes/walker/walker.h"

enum {
  WALKER_WIDTH = 550,
  WALKER_HEIGHT = 400,
  WALKER_LIVES = 3,
  MOST_LIVES = 99,
  MOST_COINS = 999999,
  FASTEST_REPEAT = 1000, /* a second */
};

typedef enum {
  WALKER_AID_KEYBOARD = FIRST_SCENE_AID,
  WALKER_AID_LIST,
  WALKER_AID_PRESSES,
  WALKER_AID_TOGGLES,
  WALKER_AID_STRIDE,
  WALKER_AID_REACH,
  WALKER_AID_COUNT,
} WalkerAid;

/* The computer's side of the keyboard. */
typedef struct {
  double repeat_delay, repeat_rate;
  KeySet down;
  KeySet tapped; /* pressed and released within this tick */
  bool repeating;
  Key last_pressed;
  double ticks_to_repeat;
} Keyboard;

/* What the game is told. On the strip, a later kind hides an earlier one in the same tick. */
typedef enum {
  NEWS_NONE,
  NEWS_REPEAT,
  NEWS_RELEASE,
  NEWS_PRESS,
  NEWS_BLUR,
} News;

/* One tick of the strip. */
typedef struct {
  guint8 news, key;
  bool key_down, moved, paused;
} Beat;

enum {
  STRIP_BEATS = 110,
};

/* The latest ticks, written over from left to right. */
typedef struct {
  Beat beats[STRIP_BEATS];
  Beat now;
  unsigned next;
  int quiet_ticks;
} Strip;

/* What the player did in the last tick. */
typedef struct {
  Point from, step;
  double length, pace;
  bool astray;
} Stride;

typedef struct {
  int missing, stuck;
} ListMeasures;

typedef struct {
  int presses, toggles;
} PauseMeasures;

typedef struct {
  Walker game;
  Keyboard keyboard;
  Strip strip;
  Stride stride;
  ListMeasures list;
  PauseMeasures pause;
  int press_events;
  int best_score;
  int hurt_ticks; /* counts down after a life is lost */
  Cheers cheers;
} WalkerState;

extern const QuantityTable walker_quantities;
extern const FeatureTable walker_features;
extern const AidTable walker_aids;
extern const TermTable walker_terms;

void walker_keep_counts(void *scene_state);

/* keyboard.c: turns what the fingers do into the events that a program gets. */
void walker_hear(Tick *tick, void *scene_state, const Event *event);
void walker_repeat_key(Tick *tick, WalkerState *state);
void walker_finish_taps(Tick *tick, WalkerState *state);

/* measures.c */
void walker_measure_list(WalkerState *state);
void walker_measure_stride(WalkerState *state);
void walker_extend_strip(WalkerState *state);

/* hunt.c: the game of coins and sparks. */
void walker_begin_hunt(WalkerState *state);
void walker_hunt(Tick *tick, WalkerState *state);

static inline bool walker_key_is_down(const WalkerState *state, int key)
{
  return key >= LEFT && key <= P && (state->keyboard.down & KEY_BIT(key));
}
