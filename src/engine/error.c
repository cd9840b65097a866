#include "engine/error.h"

typedef Culprit ReboteErrorPrivate;

static void rebote_error_private_init(Culprit *culprit)
{
  *culprit = (Culprit){0};
}

static void rebote_error_private_copy(const Culprit *from, Culprit *to)
{
  *to = *from;
}

static void rebote_error_private_clear(G_GNUC_UNUSED Culprit *culprit)
{
}

G_DEFINE_EXTENDED_ERROR(ReboteError, rebote_error)

Culprit *error_culprit(const GError *error)
{
  return rebote_error_get_private(error);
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
  g_autoptr(GError) cause = error ? g_steal_pointer(error) : NULL;
  return cause && fail(error, ERROR_FILE, "%s:%d: %s", file, line, cause->message);
}
