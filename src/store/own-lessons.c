#include "store/own-lessons.h"

#include "i18n/i18n.h"
#include "lesson/archive.h"
#include "lesson/lesson-parts.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

static const Shelf *shelf_called(Library *library, const char *id)
{
  const GPtrArray *shelves = library_shelves(library);
  for (guint i = 0; i < shelves->len; i++)
    if (g_ascii_strcasecmp(((const Shelf *)shelves->pdata[i])->id, id) == 0)
      return shelves->pdata[i];
  return NULL;
}

static bool refuse_id(const char *id, GError **error)
{
  return fail(error, ERROR_FILE, _("another lesson is already called “%s”: rename this folder"),
              id);
}

static bool move_folder(const char *from, const char *parent, GError **error)
{
  g_autofree char *name = g_path_get_basename(from);
  g_autofree char *to = g_build_filename(parent, name, NULL);
  g_mkdir_with_parents(parent, 0700);
  return g_rename(from, to) == 0 || fail(error, ERROR_FILE, _("cannot move %s to %s"), from, to);
}

/* A new, empty folder beside the user's lessons, for one that is on its way in or out. */
static char *side_folder(const char *purpose)
{
  g_autofree char *own = own_lessons_folder();
  g_autofree char *parent = g_strconcat(own, "-", purpose, NULL);
  char *folder = g_build_filename(parent, "XXXXXX", NULL);
  g_mkdir_with_parents(parent, 0700);
  g_mkdtemp(folder);
  return folder;
}

static bool copy_lesson(const Lesson *lesson, const char *to, GError **error)
{
  g_auto(LessonParts) parts = lesson_parts_with_pictures(lesson);
  for (guint i = 0; i < parts.folders->len; i++) {
    g_autofree char *folder = g_build_filename(to, parts.folders->pdata[i], NULL);
    g_mkdir_with_parents(folder, 0700);
  }
  for (guint i = 0; i < parts.files->len; i++) {
    g_autoptr(GFile) source =
      g_file_new_build_filename(lesson->folder, parts.files->pdata[i], NULL);
    g_autoptr(GFile) copy = g_file_new_build_filename(to, parts.files->pdata[i], NULL);
    if (!g_file_copy(source, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error))
      return false;
  }
  return true;
}

char *own_lessons_remove(const char *folder, GError **error)
{
  g_autofree char *aside = side_folder("removed");
  g_autofree char *name = g_path_get_basename(folder);
  return move_folder(folder, aside, error) ? g_build_filename(aside, name, NULL) : NULL;
}

static bool move_in(const char *folder, GError **error)
{
  g_autofree char *own = own_lessons_folder();
  return move_folder(folder, own, error);
}

bool own_lessons_restore(Library *library, const char *removed, GError **error)
{
  g_autofree char *id = g_path_get_basename(removed);
  g_autofree char *aside = g_path_get_dirname(removed);
  if (shelf_called(library, id) ? !refuse_id(id, error) : !move_in(removed, error))
    return false;
  g_rmdir(aside);
  return true;
}

static void clear_arrival(const char *aside)
{
  g_autofree char *arrivals = g_path_get_dirname(aside);
  unpacked_remove(aside);
  g_rmdir(arrivals);
}

bool own_lessons_add(Library *library, const Lesson *lesson, GError **error)
{
  if (shelf_called(library, lesson->id))
    return refuse_id(lesson->id, error);
  g_autofree char *aside = side_folder("arriving");
  g_autofree char *copy = g_build_filename(aside, lesson->id, NULL);
  bool is_added = copy_lesson(lesson, copy, error) && move_in(copy, error);
  clear_arrival(aside);
  return is_added;
}

static GBytes *bytes_of(const Lesson *lesson, const char *part)
{
  g_autoptr(GFile) file = g_file_new_build_filename(lesson->folder, part, NULL);
  return g_file_load_bytes(file, NULL, NULL, NULL);
}

static bool has_all_of(const Lesson *lesson, const Lesson *other)
{
  g_auto(LessonParts) parts = lesson_parts_with_pictures(other);
  for (guint i = 0; i < parts.files->len; i++) {
    g_autoptr(GBytes) ours = bytes_of(lesson, parts.files->pdata[i]);
    g_autoptr(GBytes) theirs = bytes_of(other, parts.files->pdata[i]);
    if (!ours || !theirs || !g_bytes_equal(ours, theirs))
      return false;
  }
  return true;
}

static bool install(Library *library, const Lesson *lesson, char **replaced, GError **error)
{
  const Shelf *old = shelf_called(library, lesson->id);
  if (old && old->lesson && has_all_of(old->lesson, lesson) && has_all_of(lesson, old->lesson))
    return true;
  if (old && old->in_course)
    return refuse_id(lesson->id, error);
  *replaced = old ? own_lessons_remove(old->folder, error) : NULL;
  return (!old || *replaced) && move_in(lesson->folder, error);
}

char *own_lessons_install(Library *library, const char *zip, char **replaced, GError **error)
{
  g_autofree char *aside = side_folder("arriving");
  g_autoptr(Lesson) lesson = lesson_load_zip(zip, aside, error);
  char *id = lesson && install(library, lesson, replaced, error) ? g_strdup(lesson->id) : NULL;
  clear_arrival(aside);
  return id;
}
