/* `rebote new`: copies the lesson in starter/ to a folder. */
#include "cli/commands.h"
#include "cli/starter.h"
#include "i18n/i18n.h"
#include "store/save-file.h"

#include <errno.h>
#include <glib/gstdio.h>

static bool make_empty_folder(const char *folder, GError **error)
{
  if (g_mkdir_with_parents(folder, 0777) != 0) {
    const char *reason = errno == ENOTDIR                    ? _("a file is in the way")
                         : errno == EACCES || errno == EROFS ? _("you may not write in its folder")
                                                             : g_strerror(errno);
    return fail(error, ERROR_FILE, _("cannot save %s: %s"), folder, reason);
  }
  g_autoptr(GDir) contents = g_dir_open(folder, 0, NULL);
  if (!contents || g_dir_read_name(contents))
    return fail(error, ERROR_FILE, _("%s: this folder is not empty, so nothing was written"),
                folder);
  return true;
}

static bool copy_file(const char *original, const char *folder, const char *name, GError **error)
{
  g_autofree char *source = g_strconcat("/starter/", original, NULL);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(starter_get_resource(), source, 0, error);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return bytes && save_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static void say_what_is_next(const char *folder)
{
  g_autofree char *path = g_strconcat(name_is_path(folder) ? "" : "./", folder, NULL);
  g_autofree char *quoted = g_shell_quote(path);
  const char *typed = strpbrk(path, " '\"\\$&;()<>|*?`") ? quoted : path;
  printf(_("Wrote lesson.yaml, en.md and es.md in %s. Edit them in any text editor.\n"
           "To open the lesson:  rebote %s\n"
           "To check it:         rebote check %s\n"),
         path, typed, typed);
}

bool command_new(const Call *call, GError **error)
{
  const char *folder = call->names[0];
  if (!folder || !folder[0])
    return fail(error, ERROR_USAGE, _("name a folder, as in: rebote new my-lesson"));

  g_autofree char *descriptor =
    g_strdup_printf("lesson-%s.yaml", language_code(language_current()));
  if (!make_empty_folder(folder, error) || !copy_file(descriptor, folder, "lesson.yaml", error) ||
      !copy_file("en.md", folder, "en.md", error) || !copy_file("es.md", folder, "es.md", error))
    return false;
  say_what_is_next(folder);
  return true;
}
