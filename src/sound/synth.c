/* The web page runs this same text, so it keeps to the C that Rebote's own language takes, and
 * calls no library. */
#ifdef __GNUC__
#include "sound/synth.h"
#endif

enum {
  RATE = 44100,
  VOICES = 8,
  LOWEST_HERTZ = 20,
  HIGHEST_HERTZ = 20000,
  LONGEST_TONE_SECONDS = 5,
  /* A wave that starts or stops at once clicks, so each fades over this many samples. */
  FADE = 200,
};

/* In the order of Effect. */
enum {
  SYNTH_BLIP,
  SYNTH_JUMP,
  SYNTH_COIN,
  SYNTH_HIT,
  SYNTH_SHOOT,
  SYNTH_BOOM,
  SYNTH_WIN,
  SYNTH_LOSE,
  SYNTH_TONE
};

/* It glides from one pitch to another as it dies away. */
typedef struct {
  int effect;
  double start, seconds;
  double from, to; /* in hertz */
  double noise;    /* from 0, a clear note, to 1 */
} Note;

static const Note notes[] = {
  {.effect = SYNTH_BLIP, .seconds = 0.08, .from = 660, .to = 660},
  {.effect = SYNTH_JUMP, .seconds = 0.2, .from = 260, .to = 780},
  {.effect = SYNTH_COIN, .seconds = 0.1, .from = 988, .to = 988},
  {.effect = SYNTH_COIN, .start = 0.07, .seconds = 0.28, .from = 1319, .to = 1319},
  {.effect = SYNTH_HIT, .seconds = 0.14, .from = 320, .to = 90, .noise = 0.45},
  {.effect = SYNTH_SHOOT, .seconds = 0.17, .from = 1400, .to = 240, .noise = 0.1},
  {.effect = SYNTH_BOOM, .seconds = 0.7, .from = 150, .to = 30, .noise = 0.8},
  {.effect = SYNTH_WIN, .seconds = 0.16, .from = 523, .to = 523},
  {.effect = SYNTH_WIN, .start = 0.11, .seconds = 0.16, .from = 659, .to = 659},
  {.effect = SYNTH_WIN, .start = 0.22, .seconds = 0.16, .from = 784, .to = 784},
  {.effect = SYNTH_WIN, .start = 0.33, .seconds = 0.47, .from = 1047, .to = 1047},
  {.effect = SYNTH_LOSE, .seconds = 0.24, .from = 392, .to = 392},
  {.effect = SYNTH_LOSE, .start = 0.2, .seconds = 0.24, .from = 330, .to = 330},
  {.effect = SYNTH_LOSE, .start = 0.4, .seconds = 0.5, .from = 262, .to = 196},
};

enum {
  NOTE_COUNT = sizeof notes / sizeof notes[0]
};

static const double LOUDNESS = 0.3;

static double at_most(double value, double most)
{
  return value < most ? value : most;
}

/* Two parabolas, bent to within a thousandth of a sine. */
static double sine(double turns)
{
  double part = turns - (int)turns;
  double half = part < 0.5 ? part : part - 0.5;
  double height = 16 * half * (0.5 - half);
  height += 0.225 * (height * height - height);
  return part < 0.5 ? height : -height;
}

/* A little of the third harmonic lets a small speaker carry a low note. */
static double wave(double turns, double hertz)
{
  return 3 * hertz < HIGHEST_HERTZ ? sine(turns) + 0.25 * sine(3 * turns) : sine(turns);
}

/* From -1 to 1, with no pattern that an ear can find. */
static double scatter(int place)
{
  unsigned bits = (unsigned)place * 2654435761U;
  bits = (bits ^ (bits >> 15)) * 2246822519U;
  return (bits >> 16) / 32768.0 - 1;
}

/* Straight lines between scattered heights: the more to a second, the more it hisses. */
static double noise(double turns)
{
  double place = 10 * turns;
  int last = (int)place;
  return scatter(last) + (place - last) * (scatter(last + 1) - scatter(last));
}

static double note_sample(const Note *note, int index)
{
  double time = (double)index / RATE - note->start;
  double share = time / note->seconds;
  if (share <= 0 || share >= 1)
    return 0;
  double turns = time * (note->from + (note->to - note->from) * share / 2);
  double height = (1 - note->noise) * wave(turns, note->from) + note->noise * noise(turns);
  return height * at_most(time * RATE / FADE, 1) * (1 - share);
}

int synth_rate(void)
{
  return RATE;
}

int synth_voices(void)
{
  return VOICES;
}

int synth_length(int effect, double hertz, double seconds)
{
  if (effect == SYNTH_TONE)
    return hertz >= LOWEST_HERTZ && hertz <= HIGHEST_HERTZ && seconds > 0
             ? (int)(at_most(seconds, LONGEST_TONE_SECONDS) * RATE + 0.5)
             : 0;
  int length = 0;
  for (int i = 0; i < NOTE_COUNT; i++)
    if (notes[i].effect == effect)
      length = (int)((notes[i].start + notes[i].seconds) * RATE + 0.5);
  return length;
}

static double tone_sample(double hertz, int length, int index)
{
  if (index <= 0 || index >= length)
    return 0;
  double from_edge = at_most(index, length - 1 - index);
  return wave(hertz * index / RATE, hertz) * at_most(from_edge / FADE, 1);
}

double synth_sample(int effect, double hertz, double seconds, int index)
{
  if (effect == SYNTH_TONE)
    return 0.7 * LOUDNESS * tone_sample(hertz, synth_length(effect, hertz, seconds), index);
  double sum = 0;
  for (int i = 0; i < NOTE_COUNT; i++)
    if (notes[i].effect == effect)
      sum += note_sample(&notes[i], index);
  return LOUDNESS * sum;
}

double synth_limit(double sum)
{
  const double knee = 0.6, room = 1 - knee;
  double excess = (sum < 0 ? -sum : sum) - knee;
  if (excess <= 0)
    return sum;
  double height = knee + room * excess / (excess + room);
  return sum < 0 ? -height : height;
}
