#include "store/save-file.h"

#include "i18n/i18n.h"

bool save_file(const char *path, const void *bytes, size_t length, GError **error)
{
  g_autoptr(GError) cause = NULL;
  if (g_file_set_contents(path, bytes, (gssize)length, &cause))
    return true;
  const char *reason = cause->code == G_FILE_ERROR_NOENT   ? _("its folder does not exist")
                       : cause->code == G_FILE_ERROR_NOSPC ? _("the disk is full")
                       : cause->code == G_FILE_ERROR_ACCES || cause->code == G_FILE_ERROR_ROFS
                         ? _("you may not write in its folder")
                         : cause->message;
  return fail(error, ERROR_FILE, _("cannot save %s: %s"), path, reason);
}
