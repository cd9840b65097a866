#include "sound/device.h"

#include "platform/process.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <gmodule.h>

enum {
  SAMPLES_AT_A_TIME = 1024,
};

static struct {
  bool is_loaded;
  typeof(SDL_SetHint) *SetHint;
  typeof(SDL_Init) *Init;
  typeof(SDL_OpenAudioDevice) *OpenAudioDevice;
  typeof(SDL_PauseAudioDevice) *PauseAudioDevice;
  typeof(SDL_CloseAudioDevice) *CloseAudioDevice;
} sdl;

static SDL_AudioDeviceID device;
static DeviceFill filler;

static void ignore_complaint(G_GNUC_UNUSED const char *file, G_GNUC_UNUSED int line,
                             G_GNUC_UNUSED const char *function, G_GNUC_UNUSED int error,
                             G_GNUC_UNUSED const char *format, ...)
{
}

/* On a Linux with no sound card, ALSA would fill the terminal with errors. */
static void quieten_alsa(void)
{
  GModule *alsa = g_module_open("libasound.so.2", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  int (*set_handler)(typeof(ignore_complaint) *) = NULL;
  if (alsa && g_module_symbol(alsa, "snd_lib_error_set_handler", (void **)&set_handler))
    set_handler(ignore_complaint);
}

static bool load(void)
{
  GModule *library = g_module_open(SDL_LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
#define FIND(name) g_module_symbol(library, "SDL_" #name, (void **)&sdl.name)
  if (!library || !FIND(SetHint) || !FIND(Init) || !FIND(OpenAudioDevice) ||
      !FIND(PauseAudioDevice) || !FIND(CloseAudioDevice))
    return false;
  quieten_alsa();
  /* SDL would otherwise take Ctrl+C for itself. */
  sdl.SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  sdl.SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Rebote");
  return sdl.Init(SDL_INIT_AUDIO) == 0;
}

static void on_hungry(G_GNUC_UNUSED void *data, Uint8 *bytes, int length)
{
  filler((float *)bytes, length / (int)sizeof(float));
}

bool device_open(int rate, DeviceFill fill)
{
  if (!sdl.is_loaded && !load())
    return false;
  sdl.is_loaded = true;
  filler = fill;
  SDL_AudioSpec wanted = {.freq = rate,
                          .format = AUDIO_F32SYS,
                          .channels = 1,
                          .samples = SAMPLES_AT_A_TIME,
                          .callback = on_hungry};
  device = sdl.OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
  if (device)
    sdl.PauseAudioDevice(device, 0);
  return device != 0;
}

void device_close(void)
{
  sdl.CloseAudioDevice(device);
}
