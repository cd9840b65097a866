#include "tutor/folder-watch.h"

#include "lesson/lesson-parts.h"
#include "store/address.h"

#include <gio/gio.h>

enum {
  /* An editor saves in several moves, so wait for them to end. */
  SETTLING_MILLISECONDS = 20,
};

struct FolderWatch {
  void (*saved)(void *data);
  void *data;
  char *folder; /* or NULL */
  GPtrArray *monitors;
  guint timer;
};

FolderWatch *folder_watch_new(void (*saved)(void *data), void *data)
{
  FolderWatch *watch = g_new(FolderWatch, 1);
  *watch = (FolderWatch){
    .saved = saved, .data = data, .monitors = g_ptr_array_new_with_free_func(g_object_unref)};
  return watch;
}

void folder_watch_free(FolderWatch *watch)
{
  folder_watch_stop(watch);
  g_ptr_array_unref(watch->monitors);
  g_free(watch);
}

static gboolean on_settled(void *data)
{
  FolderWatch *watch = data;
  watch->timer = 0;
  watch->saved(watch->data);
  return G_SOURCE_REMOVE;
}

static void on_file_changed(FolderWatch *watch, GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  if (!is_lesson_file(name) && !g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_DIR))
    return;
  g_clear_handle_id(&watch->timer, g_source_remove);
  watch->timer = g_timeout_add(SETTLING_MILLISECONDS, on_settled, watch);
}

void folder_watch_stop(FolderWatch *watch)
{
  for (guint i = 0; i < watch->monitors->len; i++)
    g_signal_handlers_disconnect_by_data(watch->monitors->pdata[i], watch);
  g_ptr_array_set_size(watch->monitors, 0);
  g_clear_handle_id(&watch->timer, g_source_remove);
  g_clear_pointer(&watch->folder, g_free);
}

bool folder_watch_follow(FolderWatch *watch, const Lesson *lesson)
{
  if (g_strcmp0(watch->folder, lesson->folder) == 0)
    return false;
  folder_watch_stop(watch);
  if (lesson_home(lesson) == HOME_COURSE)
    return true;

  watch->folder = g_strdup(lesson->folder);
  g_auto(LessonParts) parts = lesson_parts(watch->folder);
  for (guint i = 0; i < parts.folders->len; i++) {
    g_autoptr(GFile) folder =
      g_file_new_build_filename(watch->folder, parts.folders->pdata[i], NULL);
    GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor) {
      g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_file_changed), watch);
      g_ptr_array_add(watch->monitors, monitor);
    }
  }
  return true;
}
