#include "store/replay-lesson.h"

#include "i18n/i18n.h"
#include "store/address.h"
#include "store/ledger.h"
#include "store/profiles.h"

#include <string.h>

static void add_if_named(GPtrArray *folders, const char *folder, const char *id)
{
  g_autofree char *name = g_filename_display_basename(folder);
  if (g_path_is_absolute(folder) && g_str_equal(name, id) &&
      !g_ptr_array_find_with_equal_func(folders, folder, g_str_equal, NULL))
    g_ptr_array_add(folders, g_strdup(folder));
}

/* Progress goes by a folder's path, so it tells which have been opened. */
static void add_opened(GPtrArray *folders, const char *profile, const char *id)
{
  g_autoptr(GKeyFile) entries = ledger_peek(profile);
  g_auto(GStrv) groups = entries ? g_key_file_get_groups(entries, NULL) : NULL;
  for (char **group = groups; group && *group; group++) {
    g_autofree char *escaped = g_path_get_dirname(*group);
    g_autofree char *folder = g_uri_unescape_string(escaped, NULL);
    if (folder)
      add_if_named(folders, folder, id);
  }
}

/* The folders that may hold the lesson, the likeliest first. */
static GPtrArray *likely_folders(const StepClues *clues)
{
  GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *replay = g_canonicalize_filename(clues->replay, NULL);
  g_autofree char *around = g_path_get_dirname(replay);
  g_autofree char *beside = g_build_filename(around, clues->lesson, NULL);
  add_if_named(folders, around, clues->lesson);
  add_if_named(folders, beside, clues->lesson);
  g_auto(GStrv) profiles = profile_folders();
  for (char **profile = profiles; *profile; profile++)
    add_opened(folders, *profile, clues->lesson);

  guint named = 0;
  if (clues->folder &&
      g_ptr_array_find_with_equal_func(folders, clues->folder, g_str_equal, &named))
    g_ptr_array_insert(folders, 0, g_ptr_array_steal_index(folders, named));
  return folders;
}

static const Step *step_in(Library *library, const char *name, const char *id, GError **error)
{
  const Lesson *lesson = library_find_lesson(library, name, error);
  return lesson ? lesson_find_step(lesson, id, error) : NULL;
}

/* The error is for the first folder that is there and will not do, if any is. */
static const Step *step_in_a_folder(const StepClues *clues, Library *library, GError **error)
{
  g_autoptr(GPtrArray) folders = likely_folders(clues);
  const Step *step = NULL;
  for (guint i = 0; !step && i < folders->len; i++)
    if (g_file_test(folders->pdata[i], G_FILE_TEST_IS_DIR))
      step = step_in(library, folders->pdata[i], clues->step, *error ? NULL : error);
  return step;
}

const Step *replay_find_step(const StepClues *clues, Library *library, GError **error)
{
  const Lesson *near = clues->near;
  if (near && g_str_equal(near->id, clues->lesson) &&
      !(clues->folder && lesson_home(near) == HOME_COURSE)) {
    const Step *step = lesson_find_step(near, clues->step, NULL);
    if (step)
      return step;
  }

  g_autoptr(GError) not_installed = NULL;
  const Step *installed = step_in(library, clues->lesson, clues->step, &not_installed);
  if (installed && !clues->folder)
    return installed;
  g_autoptr(GError) unfit = NULL;
  const Step *step = step_in_a_folder(clues, library, &unfit);
  if (step)
    return step;
  /* The browser may have a copy of the folder, but a lesson of the course only shares its name. */
  if (installed && lesson_home(installed->lesson) == HOME_OWN)
    return installed;

  if (unfit)
    g_propagate_error(error, g_steal_pointer(&unfit));
  else if (!clues->folder)
    g_propagate_error(error, g_steal_pointer(&not_installed));
  else
    fail(error, ERROR_FILE,
         _("this replay is of the lesson “%s”: open its folder first, or put the replay beside it"),
         clues->lesson);
  return NULL;
}
