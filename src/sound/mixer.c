#include "sound/mixer.h"

#include "sound/synth.h"

enum {
  FADE_SAMPLES = 256,
};

static void fade_out(Voice *voice)
{
  if (voice->is_fading || voice->length - voice->next <= FADE_SAMPLES)
    return;
  voice->is_fading = true;
  voice->length = voice->next == 0 ? 0 : voice->next + FADE_SAMPLES;
}

static void drop_finished(Mixer *mixer)
{
  int kept = 0;
  for (int i = 0; i < mixer->count; i++)
    if (mixer->voices[i].next < mixer->voices[i].length)
      mixer->voices[kept++] = mixer->voices[i];
  mixer->count = kept;
}

static bool is_about_to_play(const Mixer *mixer, Sound sound)
{
  for (const Voice *voice = mixer->voices; voice < mixer->voices + mixer->count; voice++)
    if (voice->next == 0 && voice->sound.effect == sound.effect &&
        voice->sound.hertz == sound.hertz && voice->sound.seconds == sound.seconds)
      return true;
  return false;
}

void mixer_add(Mixer *mixer, Sound sound)
{
  int length = synth_length((int)sound.effect, sound.hertz, sound.seconds);
  if (length == 0 || mixer->count == MIXER_PLACES || is_about_to_play(mixer, sound))
    return;
  mixer->voices[mixer->count++] = (Voice){.sound = sound, .length = length};
  for (int i = 0; i < mixer->count - synth_voices(); i++)
    fade_out(&mixer->voices[i]);
  drop_finished(mixer);
}

void mixer_hush(Mixer *mixer)
{
  for (int i = 0; i < mixer->count; i++)
    fade_out(&mixer->voices[i]);
  drop_finished(mixer);
}

static double next_sample(Voice *voice)
{
  if (voice->next == voice->length)
    return 0;
  const Sound *sound = &voice->sound;
  double sample = synth_sample((int)sound->effect, sound->hertz, sound->seconds, voice->next++);
  return voice->is_fading ? sample * (voice->length - voice->next) / FADE_SAMPLES : sample;
}

void mixer_fill(Mixer *mixer, float *samples, int count)
{
  for (int i = 0; i < count; i++) {
    double sum = 0;
    for (int voice = 0; voice < mixer->count; voice++)
      sum += next_sample(&mixer->voices[voice]);
    samples[i] = (float)synth_limit(sum);
  }
  drop_finished(mixer);
}
