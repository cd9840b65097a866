#include "engine/error.h"

GQuark rebote_error_quark(void)
{
  return g_quark_from_static_string("rebote-error");
}

void error_set(GError **error, ErrorCode code, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(REBOTE_ERROR, (int)code, format, arguments));
  va_end(arguments);
}

bool blame_line(GError **error, const char *file, int line)
{
  if (error && *error) {
    g_prefix_error(error, "%s:%d: ", file, line);
    (*error)->domain = REBOTE_ERROR;
    (*error)->code = ERROR_FILE;
  }
  return false;
}
