#include "sound/mixer.h"
#include "sound/synth.h"
#include "support/play.h"
#include "support/program.h"

#include <math.h>

enum {
  RATE = 44100,
  ROOM = 6 * RATE,
};

static float samples[ROOM];

/* Returns how many samples it took. */
static int render(Sound sound)
{
  Mixer mixer = {0};
  mixer_add(&mixer, sound);
  int count = 0;
  while (mixer.count > 0)
    mixer_fill(&mixer, &samples[count++], 1);
  return count;
}

static Sound tone(double hertz, double seconds)
{
  return (Sound){.effect = EFFECT_TONE, .hertz = hertz, .seconds = seconds};
}

static double pitch_between(double from, double to)
{
  int rises = 0;
  for (int i = (int)(from * RATE) + 1; i < to * RATE; i++)
    rises += samples[i - 1] <= 0 && samples[i] > 0;
  return rises / (to - from);
}

static double peak_of(const float *first, int count)
{
  double peak = 0;
  for (int i = 0; i < count; i++)
    peak = fmax(peak, fabsf(first[i]));
  return peak;
}

static double biggest_step(int count)
{
  double step = 0;
  for (int i = 1; i < count; i++)
    step = fmax(step, fabsf(samples[i] - samples[i - 1]));
  return step;
}

static void a_tone_has_its_pitch_and_its_length(void)
{
  static const double pitches[] = {20, 261.6, 440, 3000, 12000};
  g_assert_cmpint(synth_rate(), ==, RATE);
  for (size_t i = 0; i < G_N_ELEMENTS(pitches); i++) {
    g_assert_cmpint(render(tone(pitches[i], 2)), ==, 88200);
    g_assert_cmpfloat_with_epsilon(pitch_between(0, 2), pitches[i], 1);
  }
}

static void a_tone_that_makes_no_sense_is_silent_or_cut_short(void)
{
  g_assert_cmpint(render(tone(0, 1)), ==, 0);
  g_assert_cmpint(render(tone(NAN, 1)), ==, 0);
  g_assert_cmpint(render(tone(1e300, 1)), ==, 0);
  g_assert_cmpint(render(tone(440, -1)), ==, 0);
  g_assert_cmpint(render(tone(440, INFINITY)), ==, 220500);
}

static void each_sound_is_short_and_audible_and_fades_in_and_out(void)
{
  for (Effect effect = 0; effect <= EFFECT_TONE; effect++) {
    int count = render((Sound){.effect = effect, .hertz = 440, .seconds = 0.1});
    g_assert_true(count > RATE / 20 && count < RATE);
    g_assert_true(peak_of(samples, count) > 0.15 && peak_of(samples, count) < 0.5);
    g_assert_cmpfloat(peak_of(samples, 5), <, 0.01);
    g_assert_cmpfloat(peak_of(samples + count - 5, 5), <, 0.01);
    g_assert_cmpfloat(biggest_step(count), <, 0.12);
  }
}

static void a_jump_and_a_win_rise_and_a_shot_and_a_loss_fall(void)
{
  for (const Effect *effect =
         (const Effect[]){EFFECT_JUMP, EFFECT_WIN, EFFECT_SHOOT, EFFECT_LOSE, EFFECT_TONE};
       *effect != EFFECT_TONE; effect++) {
    double end = (double)render((Sound){.effect = *effect}) / RATE;
    double change = pitch_between(end - 0.05, end) / pitch_between(0, 0.05);
    g_assert_true(*effect == EFFECT_JUMP || *effect == EFFECT_WIN ? change > 1.5 : change < 0.67);
  }
}

static void a_flood_of_sounds_neither_clips_nor_clicks(void)
{
  Mixer mixer = {0};
  int count = 0;
  for (int tick = 0; tick < 120; tick++, count += RATE / 60) {
    for (int i = 0; i < 40; i++)
      mixer_add(&mixer, tone(50 + i * 0.01, 3));
    mixer_fill(&mixer, samples + count, RATE / 60);
    g_assert_cmpint(mixer.count, ==, synth_voices());
  }
  mixer_hush(&mixer);
  mixer_fill(&mixer, samples + count, 300);
  g_assert_cmpint(mixer.count, ==, 0);
  g_assert_true(peak_of(samples, count) > 0.6 && peak_of(samples, count) < 1);
  g_assert_cmpfloat(biggest_step(count + 300), <, 0.05);
}

static void a_sound_made_twice_in_a_tick_is_no_louder(void)
{
  Mixer mixer = {0};
  mixer_add(&mixer, (Sound){.effect = EFFECT_COIN});
  mixer_add(&mixer, (Sound){.effect = EFFECT_COIN});
  g_assert_cmpint(mixer.count, ==, 1);
}

static void the_language_gets_the_same_samples_from_the_same_text(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../src/sound/synth.c", NULL);
  g_autofree char *synth = scratch_read(path);
  g_autofree char *game =
    g_strconcat(synth,
                "void start(void) { for (int effect = 0; effect < 9; effect++)\n"
                "  printf(\"%.17g\\n\", synth_limit(9 * synth_sample(effect, 440, 1, 2345))); }\n",
                NULL);
  scratch_write("synth.c", game);
  g_auto(Outcome) outcome = rebote("trace synth.c --ticks 1");
  for (int effect = 0; effect <= EFFECT_TONE; effect++) {
    g_autofree char *line =
      g_strdup_printf("%.17g\n", synth_limit(9 * synth_sample(effect, 440, 1, 2345)));
    assert_contains(outcome.err, line);
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_tone_has_its_pitch_and_its_length);
  TEST(a_tone_that_makes_no_sense_is_silent_or_cut_short);
  TEST(each_sound_is_short_and_audible_and_fades_in_and_out);
  TEST(a_jump_and_a_win_rise_and_a_shot_and_a_loss_fall);
  TEST(a_flood_of_sounds_neither_clips_nor_clicks);
  TEST(a_sound_made_twice_in_a_tick_is_no_louder);
  TEST(the_language_gets_the_same_samples_from_the_same_text);
  return g_test_run();
}
