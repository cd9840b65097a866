/* The part of a state that every game file has. The file's own variables come just after it. */
#pragma once

#include "engine/state.h"

typedef struct {
  struct {
    Input input;
    Random random;
    LessonValues lesson;
    double tick_rate;
  } game;

  KeySet down, releasing; /* as the last event left them */
  KeySet released;        /* just before this tick */
  KeySet asked;           /* what `start` and `tick` have asked about so far */
  KeySet wished, faked;   /* what the notes want held, and what is held for them */
  int started_at;         /* the tick of the latest restart() */
  int sound_count;
  Sound sounds[MAX_SOUNDS_IN_A_TICK];

  bool has_memory;
  guint32 memory_size;           /* the notes' variables come after that many bytes */
  double values[MAX_QUANTITIES]; /* of the scene's quantities, as the last tick left them */
} GameState;

static inline const GameState *game_state(const State *state)
{
  return (const GameState *)state->bytes;
}
