/* Plays a game to SDL's driver that writes a file. Each test is a process of its own, since SDL and
 * the mute are set up once. */
#include "game/alone.h"
#include "platform/process.h"
#include "play/clock.h"
#include "play/job.h"
#include "play/present.h"
#include "play/runs.h"
#include "sound/listener.h"
#include "sound/mute.h"
#include "sound/speaker.h"
#include "support/play.h"
#include "support/program.h"

#include <glib/gstdio.h>

#ifdef G_OS_WIN32
/* From windows.h, whose other names clash with ours. */
__declspec(dllimport) void *GetModuleHandleA(const char *name);
#endif

static const char beeper[] = "void tick(void) { if (ticks() == 5) tone(441, 0.2); }";

static bool is_the_child(const char *driver)
{
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_passed();
    return false;
  }
  g_autofree char *heard = scratch_path("heard.raw");
  g_setenv("SDL_AUDIODRIVER", driver, TRUE);
  g_setenv("SDL_DISKAUDIOFILE", heard, TRUE);
  return true;
}

static Play *play_of(const char *source)
{
  GameAlone *game = game_alone_new(source, "game.c", NULL, NULL);
  g_test_queue_destroy((GDestroyNotify)game_alone_free, game);
  GArray *none = game->settings;
  Piece piece = {.machine = game->machine,
                 .settings = none,
                 .demo = none,
                 .sliders = none,
                 .menus = none,
                 .plots = none};
  Play *play = play_new();
  play_load(play, piece, MODE_FIXED);
  play_begin_run(play, NULL);
  play_settle(play);
  return play;
}

static void play_ticks(Play *play, int ticks)
{
  play_resume(play);
  for (int last = play->clock.tick + ticks; play->clock.tick < last;) {
    play_pass_time(play, 1.0 / 60);
    play_wait(play);
  }
}

static bool sdl_is_loaded(void)
{
#ifdef G_OS_WIN32
  return GetModuleHandleA(SDL_LIBRARY) != NULL;
#else
  g_autofree char *maps = scratch_read("/proc/self/maps");
  return strstr(maps, "libSDL2") != NULL;
#endif
}

/* Waits for the device to close, and counts the waves that reached it. */
static int waves_heard(void)
{
  while (speaker_is_awake())
    g_usleep(10000);
  g_autofree char *bytes = NULL;
  gsize length = 0;
  g_assert_true(g_file_get_contents(g_getenv("SDL_DISKAUDIOFILE"), &bytes, &length, NULL));
  const float *samples = (float *)bytes;
  int rises = 0;
  for (size_t i = 1; i < length / sizeof(float); i++)
    rises += samples[i - 1] <= 0 && samples[i] > 0;
  return rises;
}

static void only_the_running_clock_is_heard_and_then_the_device_closes(void)
{
  if (!is_the_child("disk"))
    return;
  g_autoptr(Play) play = play_of(beeper);
  g_autoptr(Listener) listener = listener_new(play, true);
  for (int tick = 0; tick < 10; tick++)
    play_seek(play, tick);
  play_seek(play, 0);
  play_wait(play);
  g_assert_false(speaker_is_awake() || sdl_is_loaded());

  play_ticks(play, 10);
  g_assert_cmpint(waves_heard(), ==, 89);
  g_assert_true(sdl_is_loaded());
}

static void pausing_ends_a_long_tone(void)
{
  if (!is_the_child("disk"))
    return;
  g_autoptr(Play) play = play_of("void tick(void) { if (ticks() == 5) tone(1000, 5); }");
  g_autoptr(Listener) listener = listener_new(play, true);
  play_ticks(play, 10);
  GStatBuf heard;
  while (g_stat(g_getenv("SDL_DISKAUDIOFILE"), &heard) != 0 || heard.st_size < 20000)
    g_usleep(10000);
  play_pause(play);
  int waves = waves_heard();
  g_assert_true(waves > 0 && waves < 4000);
}

static void a_lesson_is_silent_until_asked_and_the_choice_is_one_for_all(void)
{
  if (!is_the_child("dummy"))
    return;
  g_autoptr(Play) play = play_of(beeper);
  g_autoptr(Listener) listener = listener_new(play, false);
  play_ticks(play, 10);
  g_assert_false(speaker_is_awake());
  g_assert_true(sound_is_on(true));
  sound_turn(false);
  g_assert_false(sound_is_on(true));

  sound_turn(true);
  play_seek(play, 0);
  play_ticks(play, 10);
  g_assert_true(speaker_is_awake());
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "rebote", "sound", NULL);
  g_autofree char *saved = scratch_read(path);
  g_assert_cmpstr(saved, ==, "on");
}

static void the_mute_is_remembered(void)
{
  if (!is_the_child("dummy"))
    return;
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "rebote", "sound", NULL);
  scratch_write(path, "off\r\n");
  g_assert_false(sound_is_on(true));
}

static void with_no_device_the_game_goes_on(void)
{
  if (!is_the_child("none-such"))
    return;
  g_autoptr(Play) play = play_of("void tick(void) { sound(BOOM); }");
  g_autoptr(Listener) listener = listener_new(play, true);
  play_ticks(play, 10);
  while (speaker_is_awake())
    g_usleep(10000);
  play_ticks(play, 10);
  g_assert_false(speaker_is_awake());
}

static void a_game_can_sound_only_if_it_calls_for_it(void)
{
  g_autoptr(Play) loud = play_of(beeper);
  g_autoptr(Play) quiet = play_of("void tone(void) {} void tick(void) { tone(); }");
  g_assert_true(play_can_sound(loud));
  g_assert_false(play_can_sound(quiet));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(only_the_running_clock_is_heard_and_then_the_device_closes);
  TEST(pausing_ends_a_long_tone);
  TEST(a_lesson_is_silent_until_asked_and_the_choice_is_one_for_all);
  TEST(the_mute_is_remembered);
  TEST(with_no_device_the_game_goes_on);
  TEST(a_game_can_sound_only_if_it_calls_for_it);
  return g_test_run();
}
