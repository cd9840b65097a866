#include "sound/speaker.h"

#include "sound/device.h"
#include "sound/mixer.h"
#include "sound/synth.h"

#include <glib.h>

enum {
  SECONDS_OF_SILENCE = 3,
  /* Looking for a device is slow, but headphones may be plugged in later. */
  SECONDS_AFTER_FAILING = 60,
};

static struct {
  GMutex lock; /* over all the rest */
  GCond stirred;
  GThread *keeper; /* opens and closes the device; or NULL */
  Mixer mixer;
  bool is_awake;
  gint64 last_heard, deaf_until; /* by the monotonic clock */
} speaker;

static void fill(float *samples, int count)
{
  g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&speaker.lock);
  if (speaker.mixer.count > 0)
    speaker.last_heard = g_get_monotonic_time();
  mixer_fill(&speaker.mixer, samples, count);
}

static void wait_for_sound(void)
{
  g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&speaker.lock);
  speaker.is_awake = speaker.mixer.count > 0;
  while (!speaker.is_awake)
    g_cond_wait(&speaker.stirred, &speaker.lock);
}

/* A device that has stopped asking for samples is silent too, and what it left unplayed goes. */
static void wait_for_silence(void)
{
  g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&speaker.lock);
  speaker.last_heard = g_get_monotonic_time();
  gint64 end;
  while ((end = speaker.last_heard + SECONDS_OF_SILENCE * G_TIME_SPAN_SECOND) >
         g_get_monotonic_time())
    g_cond_wait_until(&speaker.stirred, &speaker.lock, end);
  speaker.mixer.count = 0;
}

static void give_up_for_a_while(void)
{
  g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&speaker.lock);
  speaker.deaf_until = g_get_monotonic_time() + SECONDS_AFTER_FAILING * G_TIME_SPAN_SECOND;
  speaker.mixer.count = 0;
}

static void *keep_device(G_GNUC_UNUSED void *data)
{
  for (;;) {
    wait_for_sound();
    if (device_open(synth_rate(), fill)) {
      wait_for_silence();
      device_close();
    } else {
      give_up_for_a_while();
    }
  }
  return NULL;
}

void speaker_play(Sound sound)
{
  g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&speaker.lock);
  if (g_get_monotonic_time() < speaker.deaf_until)
    return;
  mixer_add(&speaker.mixer, sound);
  if (speaker.mixer.count == 0)
    return;
  speaker.last_heard = g_get_monotonic_time();
  speaker.is_awake = true;
  if (!speaker.keeper)
    speaker.keeper = g_thread_new("speaker", keep_device, NULL);
  g_cond_signal(&speaker.stirred);
}

void speaker_hush(void)
{
  g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&speaker.lock);
  mixer_hush(&speaker.mixer);
}

bool speaker_is_awake(void)
{
  g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&speaker.lock);
  return speaker.is_awake;
}
