#include "tutor/authoring.h"

#include "store/address.h"
#include "tutor/inner.h"
#include "tutor/lesson-parts.h"
#include "tutor/shelving.h"

enum {
  /* An editor saves in several moves, so wait for them to end. */
  SETTLING_MILLISECONDS = 20,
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

static void on_file_changed(Tutor *tutor, GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  if (!is_lesson_file(name) && !g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_DIR))
    return;
  g_clear_handle_id(&tutor->folder_watch->timer, g_source_remove);
  tutor->folder_watch->timer = g_timeout_add(SETTLING_MILLISECONDS, reload_now, tutor);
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

  g_auto(LessonParts) parts = lesson_parts(top);
  tutor->folder_watch = g_new(FolderWatch, 1);
  *tutor->folder_watch = (FolderWatch){.folder = g_strdup(top),
                                       .monitors = g_ptr_array_new_with_free_func(g_object_unref)};
  for (guint i = 0; i < parts.folders->len; i++) {
    g_autoptr(GFile) folder = g_file_new_build_filename(top, parts.folders->pdata[i], NULL);
    GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor) {
      g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_file_changed), tutor);
      g_ptr_array_add(tutor->folder_watch->monitors, monitor);
    }
  }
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
