#include "platform/process.h"

#include <glib-unix.h>

const bool FONTS_ARE_BUNDLED = false;
const char SDL_LIBRARY[] = "libSDL2-2.0.so.0";

char **process_start(char **arguments)
{
  return g_strdupv(arguments);
}

char *process_folder(void)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  return g_path_get_dirname(program ? program : ".");
}

void process_on_interrupt(GSourceFunc stop)
{
  g_unix_signal_add(SIGINT, stop, NULL);
  g_unix_signal_add(SIGTERM, stop, NULL);
}

char system_list_separator(void)
{
  return 0;
}
