/* Reads inside a lesson's folder. A lesson may come from a stranger, so no link may lead out. */
#pragma once

#include "lesson/lesson.h"

/* Its text; or NULL, and a problem. */
char *read_own_file(const Lesson *lesson, const char *path, Problems *problems);

/* The names in the lesson's folder or in one under it, in order, without those that are hidden. */
GPtrArray *list_own_folder(const Lesson *lesson, const char *path, Problems *problems);

/* The path of its folder of rules, whether or not it has one. */
char *own_rules_folder(const Lesson *lesson);
