#include "tutor/shelving.h"

#include "lesson/archive.h"
#include "store/address.h"
#include "store/own-lessons.h"
#include "store/save-file.h"
#include "store/transfer.h"
#include "tutor/folder-watch.h"
#include "tutor/notices.h"
#include "tutor/pupils.h"
#include "tutor/steps.h"

void tutor_refresh_library(Tutor *tutor)
{
  library_free(tutor->library);
  tutor->library = library_new();
  play_changed(tutor->play, CHANGED_LIBRARY);
  play_announce(tutor->play);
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
  if (!own_lessons_add(tutor->library, tutor->lesson, error))
    return false;
  tutor_refresh_library(tutor);
  carry_on_in_copy(tutor);
  return true;
}

bool tutor_install_lesson(Tutor *tutor, const char *zip, GError **error)
{
  g_autofree char *replaced = NULL;
  /* It may replace the open lesson, and Windows moves no folder whose folders are being watched. */
  folder_watch_stop(tutor->folder_watch);
  g_autofree char *id = own_lessons_install(tutor->library, zip, &replaced, error);
  if (!id && tutor->lesson)
    folder_watch_follow(tutor->folder_watch, tutor->lesson);
  if (!id)
    return false;
  tutor_refresh_library(tutor);
  const Lesson *lesson = library_find_lesson(tutor->library, id, error);
  if (!lesson)
    return false;
  tutor_open(tutor, lesson_step(lesson, 0));
  g_autofree char *news =
    replaced
      ? g_strdup_printf(_("This lesson has replaced an earlier one, which is now in %s"), replaced)
      : g_strdup(_("This lesson is now in the browser, with the others."));
  tutor_notify(tutor, news);
  return true;
}

bool tutor_save_lesson(Tutor *tutor, const char *path, GError **error)
{
  g_autoptr(GBytes) zip = lesson_zipped(tutor->lesson, error);
  return zip && save_file(path, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip), error);
}

char *tutor_remove_lesson(Tutor *tutor, const char *folder, GError **error)
{
  if (tutor->lesson && g_str_equal(tutor->lesson->folder, folder))
    folder_watch_stop(tutor->folder_watch);
  char *removed = own_lessons_remove(folder, error);
  if (removed)
    tutor_refresh_library(tutor);
  return removed;
}

bool tutor_restore_lesson(Tutor *tutor, const char *removed, GError **error)
{
  if (!own_lessons_restore(tutor->library, removed, error))
    return false;
  tutor_refresh_library(tutor);
  return true;
}
