#include "platform/devices.h"

#include <glib.h>

bool name_is_device(const char *name)
{
  static GRegex *pattern;
  if (g_once_init_enter(&pattern))
    g_once_init_leave(
      &pattern, g_regex_new("^(con|conin\\$|conout\\$|prn|aux|nul|(com|lpt)([0-9]|¹|²|³)) *(\\.|$)",
                            G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
  return g_regex_match(pattern, name, 0, NULL);
}
