/* `rebote new`: copies the lesson in starter/ to a folder. */
#include "cli/commands.h"
#include "i18n/i18n.h"
#include "store/save-file.h"

#include <errno.h>
#include <glib/gstdio.h>

static const unsigned char descriptor_in_english[] = {
#include "lesson-en.yaml.inc"
};
static const unsigned char descriptor_in_spanish[] = {
#include "lesson-es.yaml.inc"
};
static const unsigned char english[] = {
#include "en.md.inc"
};
static const unsigned char spanish[] = {
#include "es.md.inc"
};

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

static bool write_file(const char *folder, const char *name, const void *bytes, size_t length,
                       GError **error)
{
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return save_file(path, bytes, length, error);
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

  bool in_spanish = language_current() == LANGUAGE_SPANISH;
  if (!make_empty_folder(folder, error) ||
      !write_file(folder, "lesson.yaml", in_spanish ? descriptor_in_spanish : descriptor_in_english,
                  in_spanish ? sizeof descriptor_in_spanish : sizeof descriptor_in_english,
                  error) ||
      !write_file(folder, "en.md", english, sizeof english, error) ||
      !write_file(folder, "es.md", spanish, sizeof spanish, error))
    return false;
  say_what_is_next(folder);
  return true;
}
