#include "tutor/shelving.h"

#include "tutor/address.h"
#include "tutor/inner.h"

#include <glib/gstdio.h>

enum {
  /* An editor saves in several moves, so wait for them to end. */
  SETTLING_MILLISECONDS = 20,
  DEEPEST_FOLDER = 2, /* rules/FEATURE/ */
};

typedef struct FolderWatch {
  char *folder;
  GPtrArray *monitors;
  guint timer;
} FolderWatch;

static gboolean reload_now(void *data)
{
  Tutor *tutor = data;
  tutor->folder_watch->timer = 0;
  tutor_reload(tutor);
  return G_SOURCE_REMOVE;
}

static bool is_lesson_file(const char *name)
{
  g_autofree char *lower = g_ascii_strdown(name, -1);
  return lower[0] != '.' && (g_str_has_suffix(lower, ".yaml") || g_str_has_suffix(lower, ".md") ||
                             g_str_has_suffix(lower, ".c"));
}

static void on_file_changed(Tutor *tutor, GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  if (!is_lesson_file(name) && !g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_DIR))
    return;
  g_clear_handle_id(&tutor->folder_watch->timer, g_source_remove);
  tutor->folder_watch->timer = g_timeout_add(SETTLING_MILLISECONDS, reload_now, tutor);
}

/* Lists the folders and files that make up a lesson, as paths from its top, folders first. */
static void list_parts(const char *top, const char *inside, int depth, GPtrArray *folders,
                       GPtrArray *files)
{
  g_ptr_array_add(folders, g_strdup(inside));
  g_autofree char *folder = g_build_filename(top, inside, NULL);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *part = g_build_filename(inside, name, NULL);
    g_autofree char *path = g_build_filename(top, part, NULL);
    bool holds_rules = depth > 0 || g_ascii_strcasecmp(name, "rules") == 0;
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
      continue;
    if (holds_rules && depth < DEEPEST_FOLDER && g_file_test(path, G_FILE_TEST_IS_DIR))
      list_parts(top, part, depth + 1, folders, files);
    else if (is_lesson_file(name) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add(files, g_steal_pointer(&part));
  }
}

void folder_watch_stop(Tutor *tutor)
{
  FolderWatch *watch = g_steal_pointer(&tutor->folder_watch);
  if (!watch)
    return;
  for (guint i = 0; i < watch->monitors->len; i++)
    g_signal_handlers_disconnect_by_data(watch->monitors->pdata[i], tutor);
  g_ptr_array_unref(watch->monitors);
  g_clear_handle_id(&watch->timer, g_source_remove);
  g_free(watch->folder);
  g_free(watch);
}

void folder_watch_follow(Tutor *tutor)
{
  const char *top = tutor->lesson->folder;
  if (tutor->folder_watch && g_str_equal(tutor->folder_watch->folder, top))
    return;
  folder_watch_stop(tutor);
  g_clear_pointer(&tutor->lesson_problems, g_free);
  if (lesson_home(tutor->lesson) == HOME_COURSE)
    return;

  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
  list_parts(top, "", 0, folders, files);
  tutor->folder_watch = g_new(FolderWatch, 1);
  *tutor->folder_watch = (FolderWatch){.folder = g_strdup(top),
                                       .monitors = g_ptr_array_new_with_free_func(g_object_unref)};
  for (guint i = 0; i < folders->len; i++) {
    g_autoptr(GFile) folder = g_file_new_build_filename(top, folders->pdata[i], NULL);
    GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor) {
      g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_file_changed), tutor);
      g_ptr_array_add(tutor->folder_watch->monitors, monitor);
    }
  }
}

void tutor_refresh_library(Tutor *tutor)
{
  library_free(tutor->library);
  tutor->library = library_new();
  tutor_changed(tutor, CHANGED_LIBRARY);
  tutor_announce(tutor);
}

static Lesson *load(const char *folder, char **problems_found)
{
  g_autoptr(Problems) problems = problems_new();
  Lesson *lesson = lesson_load(folder, problems);
  *problems_found = problems->len > 0 ? problems_text(problems) : NULL;
  return lesson;
}

bool tutor_open_folder(Tutor *tutor, const char *folder, GError **error)
{
  g_autofree char *problems = NULL;
  g_autoptr(Lesson) lesson = load(folder, &problems);
  if (!lesson)
    return fail(error, ERROR_FILE, "%s", problems);
  tutor_open(tutor, lesson_step(lesson, 0));
  return true;
}

void tutor_reload(Tutor *tutor)
{
  g_autofree char *problems = NULL;
  g_autoptr(Lesson) lesson = load(tutor->lesson->folder, &problems);
  /* Watching starts afresh, since there may be new folders of rules. */
  folder_watch_stop(tutor);
  if (lesson) {
    const Step *step = lesson_find_step(lesson, tutor->step->id, NULL);
    if (!step)
      step = lesson_step(lesson, MIN(tutor->step->index, lesson_step_count(lesson) - 1));
    bool playing = tutor->clock.playing;
    tutor_enter(tutor, step, tutor->mode);
    tutor_begin_run(tutor, step->demo);
    if (playing)
      question_skip(tutor);
    clock_set_playing(tutor, playing);
  }
  folder_watch_follow(tutor);
  tutor->lesson_problems = g_steal_pointer(&problems);
  tutor_changed(tutor, CHANGED_NOTICES);
  clock_settle(tutor);
  if (lesson_home(tutor->lesson) == HOME_OWN)
    tutor_refresh_library(tutor);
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
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
  list_parts(from, "", 0, folders, files);
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *folder = g_build_filename(to, folders->pdata[i], NULL);
    g_mkdir_with_parents(folder, 0700);
  }
  for (guint i = 0; i < files->len; i++) {
    g_autoptr(GFile) source = g_file_new_build_filename(from, files->pdata[i], NULL);
    g_autoptr(GFile) copy = g_file_new_build_filename(to, files->pdata[i], NULL);
    if (!g_file_copy(source, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error))
      return false;
  }
  return true;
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
  return true;
}

char *tutor_remove_lesson(Tutor *tutor, const char *folder, GError **error)
{
  g_autofree char *aside = side_folder("removed");
  g_autofree char *name = g_path_get_basename(folder);
  if (tutor->lesson && g_str_equal(tutor->lesson->folder, folder))
    folder_watch_stop(tutor);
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
