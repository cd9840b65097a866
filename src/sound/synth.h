/* What the effects and the tone sound like, a sample at a time.
 *
 * `effect` is an Effect's number. Only the tone heeds `hertz` and `seconds`, which may be any
 * numbers. Nothing is remembered between calls, so samples can be asked for in any order. */
#pragma once

/* Samples in a second. */
int synth_rate(void);

/* When more sounds than this are heard at once, the oldest should give way. */
int synth_voices(void);

/* How many samples the sound lasts. */
int synth_length(int effect, double hertz, double seconds);

/* It starts and ends at 0, and is 0 outside its length. */
double synth_sample(int effect, double hertz, double seconds, int index);

/* Brings any sum of samples between -1 and 1, and leaves a quiet one as it is. */
double synth_limit(double sum);
