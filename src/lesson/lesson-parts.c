#include "lesson/lesson-parts.h"

#include <string.h>

enum {
  DEEPEST_FOLDER = 2, /* rules/FEATURE/ and steps/ID/ */
};

static void list_parts(const char *top, const char *inside, int depth, LessonParts *parts)
{
  g_ptr_array_add(parts->folders, g_strdup(inside));
  g_autofree char *folder = g_build_filename(top, inside, NULL);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *part = g_build_filename(inside, name, NULL);
    g_autofree char *path = g_build_filename(top, part, NULL);
    bool holds_code =
      depth > 0 || g_ascii_strcasecmp(name, "rules") == 0 || g_ascii_strcasecmp(name, "steps") == 0;
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
      continue;
    if (holds_code && depth < DEEPEST_FOLDER && g_file_test(path, G_FILE_TEST_IS_DIR))
      list_parts(top, part, depth + 1, parts);
    else if (is_lesson_file(name) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add(parts->files, g_steal_pointer(&part));
  }
}

LessonParts lesson_parts(const char *top)
{
  LessonParts parts = {.folders = g_ptr_array_new_with_free_func(g_free),
                       .files = g_ptr_array_new_with_free_func(g_free)};
  g_autofree char *files = folder_of_files(top);
  list_parts(top, files + strlen(top), 0, &parts);
  return parts;
}

static void add_picture(LessonParts *parts, const char *top, const char *path)
{
  g_autofree char *whole_top = g_canonicalize_filename(top, NULL);
  g_autofree char *whole_path = g_canonicalize_filename(path, NULL);
  const char *part = whole_path + strlen(whole_top);
  if (g_ptr_array_find_with_equal_func(parts->files, part, g_str_equal, NULL))
    return;
  g_ptr_array_add(parts->folders, g_path_get_dirname(part));
  g_ptr_array_add(parts->files, g_strdup(part));
}

LessonParts lesson_parts_with_pictures(const Lesson *lesson)
{
  LessonParts parts = lesson_parts(lesson->folder);
  for (guint i = 0; i < lesson->proses->len; i++) {
    const Prose *prose = lesson->proses->pdata[i];
    for (guint j = 0; j < prose->passages->len; j++) {
      const GArray *pictures = ((const Passage *)prose->passages->pdata[j])->pictures;
      for (guint k = 0; pictures && k < pictures->len; k++)
        add_picture(&parts, lesson->folder, g_array_index(pictures, Illustration, k).path);
    }
  }
  return parts;
}

void lesson_parts_clear(LessonParts *parts)
{
  g_ptr_array_unref(parts->folders);
  g_ptr_array_unref(parts->files);
}
