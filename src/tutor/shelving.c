#include "tutor/shelving.h"

#include "lesson/lesson-parts.h"
#include "store/address.h"
#include "store/transfer.h"
#include "tutor/folder-watch.h"
#include "tutor/pupils.h"
#include "tutor/steps.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

void tutor_refresh_library(Tutor *tutor)
{
  library_free(tutor->library);
  tutor->library = library_new();
  play_changed(tutor->play, CHANGED_LIBRARY);
  play_announce(tutor->play);
}

static bool refuse_if_taken(Tutor *tutor, const char *id, GError **error)
{
  const GPtrArray *shelves = library_shelves(tutor->library);
  for (guint i = 0; i < shelves->len; i++)
    if (g_ascii_strcasecmp(((const Shelf *)shelves->pdata[i])->id, id) == 0)
      return fail(error, ERROR_FILE, _("another lesson is already called “%s”: rename this folder"),
                  id);
  return true;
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

static bool copy_lesson(const char *from, const char *to, GError **error)
{
  g_auto(LessonParts) parts = lesson_parts(from);
  for (guint i = 0; i < parts.folders->len; i++) {
    g_autofree char *folder = g_build_filename(to, parts.folders->pdata[i], NULL);
    g_mkdir_with_parents(folder, 0700);
  }
  for (guint i = 0; i < parts.files->len; i++) {
    g_autoptr(GFile) source = g_file_new_build_filename(from, parts.files->pdata[i], NULL);
    g_autoptr(GFile) copy = g_file_new_build_filename(to, parts.files->pdata[i], NULL);
    if (!g_file_copy(source, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error))
      return false;
  }
  return true;
}

static void follow_for(Tutor *tutor, const char *name, const char *from)
{
  if (profile_names_match(name, progress_name(tutor->progress)))
    return;
  Progress *progress = pupils_take(tutor, name);
  progress_follow_lesson(progress, from, tutor->lesson->id);
  pupils_put_away(tutor, progress);
}

static void carry_on_in_copy(Tutor *tutor)
{
  g_autofree char *from = lesson_address(tutor->lesson);
  progress_follow_lesson(tutor->progress, from, tutor->lesson->id);
  follow_for(tutor, NULL, from);
  g_auto(GStrv) names = tutor_profile_names(tutor);
  for (char **name = names; *name; name++)
    follow_for(tutor, *name, from);

  const Lesson *copy = library_find_outline(tutor->library, tutor->lesson->id, NULL);
  const Step *step = copy ? lesson_find_step(copy, tutor->step->id, NULL) : NULL;
  if (step)
    tutor_reopen(tutor, step);
}

bool tutor_add_lesson(Tutor *tutor, GError **error)
{
  const Lesson *lesson = tutor->lesson;
  if (!refuse_if_taken(tutor, lesson->id, error))
    return false;

  /* It is copied aside first, so that half a lesson never appears in the browser. */
  g_autofree char *aside = side_folder("arriving");
  g_autofree char *copy = g_build_filename(aside, lesson->id, NULL);
  if (!copy_lesson(lesson->folder, copy, error) || !tutor_restore_lesson(tutor, copy, error))
    return false;
  g_autofree char *arrivals = g_path_get_dirname(aside);
  g_rmdir(arrivals);
  carry_on_in_copy(tutor);
  return true;
}

char *tutor_remove_lesson(Tutor *tutor, const char *folder, GError **error)
{
  g_autofree char *aside = side_folder("removed");
  g_autofree char *name = g_path_get_basename(folder);
  if (tutor->lesson && g_str_equal(tutor->lesson->folder, folder))
    folder_watch_stop(tutor->folder_watch);
  if (!move_folder(folder, aside, error))
    return NULL;
  tutor_refresh_library(tutor);
  return g_build_filename(aside, name, NULL);
}

bool tutor_restore_lesson(Tutor *tutor, const char *removed, GError **error)
{
  g_autofree char *own = own_lessons_folder();
  g_autofree char *id = g_path_get_basename(removed);
  g_autofree char *aside = g_path_get_dirname(removed);
  if (!refuse_if_taken(tutor, id, error) || !move_folder(removed, own, error))
    return false;
  g_rmdir(aside);
  tutor_refresh_library(tutor);
  return true;
}
