/* What makes a scene feel like a game: a sound and a splash for a hit, a point or a win.
 *
 * A scene only counts such things. The tick at which each count last went up is kept in its state,
 * so a splash rewinds with everything else. It is all off unless a step sets `lively`. */
#pragma once

#include "engine/machine.h"
#include "engine/sound.h"
#include "i18n/i18n.h"

enum {
  ROUND_NUMBER = 10, /* a game that has no end celebrates after every so many points */
};

/* From the least to the most important. */
typedef enum {
  CHEER_BUMP,
  CHEER_JUMP,
  CHEER_HIT,
  CHEER_POINT,
  CHEER_HURT,
  CHEER_LOSS,
  CHEER_WIN,
  CHEER_COUNT,
} CheerKind;

/* How often each has happened. Only going up matters, so a loss of lives can be given as -lives. */
typedef struct {
  int counts[CHEER_COUNT];
  Point place; /* the body's x and y */
} Tally;

typedef struct {
  int tick; /* 0 if it has not happened */
  float x, y;
} Cheer;

typedef struct {
  bool lively;
  int tallied_at;
  Tally tally;
  Cheer latest[CHEER_COUNT];
  int points; /* won at the latest CHEER_POINT */
} Cheers;

/* A row for the table of a scene whose state has `Cheers cheers`. */
#define LIVELY_QUANTITY                                                                            \
  {                                                                                                \
    PARAMETER_AT("lively", cheers.lively),                                                         \
      .label = N_("Sounds and splashes"),                                                          \
      .meaning = N_("Whether hits, points and wins are heard and seen. It changes no rule.")       \
  }

/* At the end of each tick. */
void cheers_follow(Cheers *cheers, const State *state, Tally tally);

/* The sound of the most important thing that happened in this tick, if anything did. */
int cheers_sounds(const Cheers *cheers, int tick, Sound *sounds);

/* In a scene.c: defines tick_and_cheer() and sounds(), for its Scene. */
#define CHEERING(Type, play_tick, take_tally)                                                      \
  static void tick_and_cheer(Tick *tick, void *state)                                              \
  {                                                                                                \
    Cheers *cheers = &((Type *)state)->cheers;                                                     \
    play_tick(tick, state);                                                                        \
    if (cheers->lively)                                                                            \
      cheers_follow(cheers, tick->state, take_tally(tick->machine, state));                        \
  }                                                                                                \
                                                                                                   \
  static int sounds(G_GNUC_UNUSED const State *before, const State *now,                           \
                    Sound made[MAX_SOUNDS_IN_A_TICK])                                              \
  {                                                                                                \
    return cheers_sounds(&((const Type *)now->bytes)->cheers, now->tick, made);                    \
  }
