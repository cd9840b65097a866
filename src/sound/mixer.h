/* Adds up the sounds that are being heard. A Mixer that is all zeros is silent. */
#pragma once

#include "engine/sound.h"

#include <stdbool.h>

enum {
  /* More than are heard in full, since those that give way take a moment to fade. */
  MIXER_PLACES = 16,
};

typedef struct {
  Sound sound;
  int next, length; /* in samples */
  bool is_fading;   /* out, over what is left of its length */
} Voice;

typedef struct {
  Voice voices[MIXER_PLACES]; /* oldest first */
  int count;
} Mixer;

/* A sound that has only just begun is not added twice. Past the limit, the oldest gives way. */
void mixer_add(Mixer *mixer, Sound sound);

/* Fades everything out. */
void mixer_hush(Mixer *mixer);

void mixer_fill(Mixer *mixer, float *samples, int count);
