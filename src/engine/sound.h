/* A sound that a tick makes, as a plain value. */
#pragma once

enum {
  MAX_SOUNDS_IN_A_TICK = 8,
};

typedef enum {
  EFFECT_BLIP,
  EFFECT_JUMP,
  EFFECT_COIN,
  EFFECT_HIT,
  EFFECT_SHOOT,
  EFFECT_BOOM,
  EFFECT_WIN,
  EFFECT_LOSE,
  EFFECT_TONE,
} Effect;

typedef struct {
  Effect effect;
  double hertz, seconds; /* of a tone */
} Sound;
