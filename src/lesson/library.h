/* The installed lessons: the course, and the user's own. Each is read when first needed. */
#pragma once

#include "lesson/course-folder.h"
#include "lesson/folder.h"
#include "lesson/lesson.h"

typedef struct Library Library;

/* A lesson's folder, whether or not it can be read. */
typedef struct {
  char *id;
  char *folder;
  bool in_course;
  Lesson *lesson;     /* It may be an outline. NULL if it is broken… */
  Problems *problems; /* …for these reasons. Both are NULL until it has been read. */
} Shelf;

Library *library_new(void);
void library_free(Library *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Library, library_free)

/* Where the user's own lessons go. */
char *own_lessons_folder(void);

/* Every Shelf, read, in the order of the course, with broken ones last. */
const GPtrArray *library_shelves(Library *library);

/* Whether it is a lesson's descriptor or text, which stands for its folder; or an archive. */
bool path_is_lesson_file(const char *path);

/* The library owns the result. A broken lesson gives an error with a line for each problem. */
const Lesson *library_find_lesson(Library *library, const char *name, GError **error);

/* The same, for when its words are enough. */
const Lesson *library_find_outline(Library *library, const char *name, GError **error);

/* "LESSON/ID", or a lesson alone for its first step. `named_step` says which, and may be NULL. */
const Step *library_find_step(Library *library, const char *name, bool *named_step, GError **error);

/* The codes of the interface's languages, and then of every other that a lesson has. */
GStrv library_languages(Library *library);

/* For reading them all a little at a time. False when none was left. */
bool library_read_one_more(Library *library);

/* Among the lessons that have been read. */
bool library_has_problems(const Library *library);
