#include "store/save-file.h"

#include "i18n/i18n.h"
#include "platform/files.h"

enum {
  MOST_LINKS = 8,
};

char *path_past_links(const char *path)
{
  char *end = g_strdup(path);
  for (int i = 0; i < MOST_LINKS; i++) {
    g_autofree char *target = g_file_read_link(end, NULL);
    if (!target)
      break;
    g_autofree char *link = end;
    g_autofree char *folder = g_path_get_dirname(link);
    end = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return end;
}

char *path_with_ending(const char *path, const char *ending)
{
  g_autofree char *in_lower_case = g_ascii_strdown(path, -1);
  if (g_str_has_suffix(in_lower_case, ending))
    return g_strdup(path);
  char *named = g_strconcat(path, ending, NULL);
  for (int copy = 2; g_file_test(named, G_FILE_TEST_EXISTS); copy++) {
    g_free(named);
    named = g_strdup_printf("%s %d%s", path, copy, ending);
  }
  return named;
}

static const char *reason_for(const GError *cause)
{
  switch (cause->code) {
  case G_FILE_ERROR_NOENT:
    return _("its folder does not exist");
  case G_FILE_ERROR_NOSPC:
    return _("the disk is full");
  case G_FILE_ERROR_ACCES:
  case G_FILE_ERROR_ROFS:
    return _("you may not write in its folder");
  default:
    return cause->message;
  }
}

bool save_file(const char *path, const void *bytes, size_t length, GError **error)
{
  g_autofree char *end =
    g_file_test(path, G_FILE_TEST_IS_REGULAR) ? path_past_links(path) : g_strdup(path);
  g_autoptr(GError) cause = NULL;
  return file_replace(end, bytes, length, &cause) ||
         fail(error, ERROR_FILE, _("cannot save %s: %s"), path, reason_for(cause));
}
