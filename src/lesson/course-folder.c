#include "lesson/course-folder.h"

#include "config.h"
#include "lesson/folder.h"
#include "lesson/text-file.h"
#include "platform/process.h"

/* From the program's own place, so that an installation can be moved. */
static void *find_course(G_GNUC_UNUSED void *data)
{
  g_autofree char *beside = process_folder();
  return g_canonicalize_filename(COURSE_FROM_PROGRAM, beside);
}

const char *course_folder(void)
{
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, find_course, NULL);
}

Node *course_file_read(const char *name)
{
  g_autofree char *path = g_build_filename(course_folder(), name, NULL);
  g_autofree char *text = text_file_read(path, MAX_LESSON_FILE, NULL);
  return text ? tree_parse(text, path, NULL) : NULL;
}
