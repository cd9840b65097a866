/* Finds a lesson's files under the names that editors, downloads and zips give them:
 * "Lesson.yml", "es-MX.md", "es.md.txt", or all of it one folder further down. */
#pragma once

#include "lesson/problems.h"

/* `folder`, or the only folder inside it that has a lesson's descriptor. */
char *folder_of_files(const char *folder);

/* The path of its lesson.yaml, whether or not there is one. */
char *folder_descriptor(const char *folder);
bool folder_has_lesson(const char *folder);

/* The first of the preferred languages in which the lesson has a text, or NULL. */
const char *folder_language(const char *folder);

/* Reports why, unless the folder has exactly one descriptor. */
bool folder_check_descriptor(const char *folder, Problems *problems);

/* A lesson's name is a folder's path when it starts with . or /, and otherwise an id. */
bool name_is_path(const char *name);

/* These take a file's name, without its folder. */
bool name_is_descriptor(const char *name);
bool name_is_rule(const char *name);
bool name_is_archive(const char *name);
/* Whether a change to that file could change a lesson. */
bool is_lesson_file(const char *name);
/* Whether it is one that systems leave behind, such as __MACOSX. */
bool name_is_litter(const char *name);

/* The code of the language whose text this file is, or NULL. */
char *language_of_file(const char *name);

/* The same for a file that was meant to be a text but cannot be read, such as "español.docx". */
const char *language_meant_by(const char *name);

void report_archive(Problems *problems, const char *path);
void report_misnamed(Problems *problems, const char *path, const char *right_name);
