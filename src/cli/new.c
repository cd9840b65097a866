/* `rebote new`: copies the lesson in starter/ or game-starter/ to a folder. */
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

static bool copy_file(const char *original, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = g_resource_lookup_data(starter_get_resource(), original, 0, error);
  return bytes && save_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

/* Of the descriptors, whose comments are in one language each, only the user's is copied. */
static bool copy_folder(const char *original, const char *folder, GError **error)
{
  g_autofree char *descriptor =
    g_strdup_printf("lesson-%s.yaml", language_current() == LANGUAGE_SPANISH ? "es" : "en");
  g_auto(GStrv) names = g_resource_enumerate_children(starter_get_resource(), original, 0, error);
  bool copied = names && make_empty_folder(folder, error);
  for (char **name = names; copied && *name; name++) {
    bool is_descriptor = g_str_equal(*name, descriptor);
    g_autofree char *from = g_strconcat(original, *name, NULL);
    g_autofree char *to = g_build_filename(folder, is_descriptor ? "lesson.yaml" : *name, NULL);
    if (g_str_has_suffix(*name, "/"))
      copied = copy_folder(from, to, error);
    else if (is_descriptor || !g_str_has_suffix(*name, ".yaml"))
      copied = copy_file(from, to, error);
  }
  return copied;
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

  if (!copy_folder(call->options->game ? "/game-starter/" : "/starter/", folder, error))
    return false;
  say_what_is_next(folder);
  return true;
}
