/* Reads inside a lesson's folder. A lesson may come from a stranger, so no link may lead out. */
#pragma once

#include "lesson/lesson.h"

/* Its text; or NULL, and a problem. */
char *read_own_file(const Lesson *lesson, const char *path, Problems *problems);

/* The same for C, with its comments and texts in the lesson's language. */
char *read_own_code(const Lesson *lesson, const char *path, Problems *problems);

/* The path of a file whose name, from the lesson's folder, is this in any letter case. */
char *own_path(const Lesson *lesson, const char *name);

/* The names in the lesson's folder or in one under it, in order, without those that are hidden. */
GPtrArray *list_own_folder(const Lesson *lesson, const char *path, Problems *problems);

/* The path of its folder of rules, whether or not it has one. */
char *own_rules_folder(const Lesson *lesson);

#define NOTES_FILE "notes.c"

/* These, and a step's own notes, are in steps/ID/. */
#define START_FILE "start.c"
#define SOLUTION_FILE "solution.c"
#define BUGGY_FILE "buggy.c"
#define FIXED_FILE "fixed.c"
#define MUTANTS_FILE "mutants.txt"

/* With no name, the folder itself. */
char *step_file(const Step *step, const char *name);
bool step_has_file(const Step *step, const char *name);

/* The words of its C in another language than they were written in: code.es.txt. */
char *own_translation_path(const Lesson *lesson, const char *language);
