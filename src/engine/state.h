/* A state is one moment of a game, as a plain value: copy it, and you have saved the game. */
#pragma once

#include "engine/scene.h"

enum {
  MAX_SCENE_STATE = 4096,
  MAX_KEPT_STATE = 32 << 10,
  MAX_GAME_STATE = 288 << 10, /* a game file's variables, and those of a lesson's notes on it */
  /* The tick of a state whose values can still be set. Advancing it once gives tick 0. */
  BEFORE_START = -1,
};

struct State {
  guint32 size; /* how many of its first bytes are in use */
  guint32 room; /* how many may be */
  guint32 kept_count;
  int tick;
  /* The latest tick at which things jumped, as in a serve. Drawing must not glide into it. */
  int cut_tick;
  /* The last value set for each quantity: where its slider stands while rules change it. */
  double handles[MAX_QUANTITIES];
  /* A bit for each that state_put() has set, for a scene that must pass the value on. */
  guint64 were_put[MAX_QUANTITIES / 64];
  /* The scene's own struct, then a game file's variables, then whatever engine/kept.h has added. */
  _Alignas(double) unsigned char bytes[MAX_SCENE_STATE + MAX_GAME_STATE + MAX_KEPT_STATE];
};

typedef struct {
  int quantity;
  double value;
} Setting;

/* The scene's defaults, before the start. */
void state_init(State *state, const Scene *scene, guint32 seed);

/* Use it in place of =. Most of a state is spare room, which this leaves untouched. */
void state_copy(State *to, const State *from);

double state_get(const State *state, const Scene *scene, int quantity);

/* Gives the quantity exactly this value, and moves its slider there. */
void state_put(State *state, const Scene *scene, Setting setting);

/* An array of Setting, or NULL. */
void state_put_all(State *state, const Scene *scene, const GArray *settings);

const Input *state_input(const State *state, const Scene *scene);

/* Ticks a second, held to what a clock can keep up with. */
double state_tick_rate(const State *state, const Scene *scene);

/* `after`, with whatever glides put back to this share of the way from `before`. */
void state_blend(State *blend, const Scene *scene, const State *before, const State *after,
                 double share);
