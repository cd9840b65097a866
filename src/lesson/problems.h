/* What is wrong with a lesson, gathered so that its author hears of everything in one go. */
#pragma once

#include "engine/error.h"

enum {
  MAX_PROBLEMS = 500,
};

/* Lines of the form "file:line: cause", in the current language. */
typedef GPtrArray Problems;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problems, g_ptr_array_unref)

Problems *problems_new(void);

void problems_add(Problems *problems, const char *file, int line, const char *format, ...)
  G_GNUC_PRINTF(4, 5);

/* For an error that already names its file. It is freed. */
void problems_take(Problems *problems, GError *error);

/* Past MAX_PROBLEMS, one last line says so. There is then no use in looking for more. */
bool problems_are_full(const Problems *problems);

/* Gathers another lesson's problems, with no limit. */
void problems_copy(Problems *to, const Problems *from);

/* If there are any, each becomes a line of the error. */
bool problems_are_none(const Problems *problems, GError **error);

/* All of them, one a line. */
char *problems_text(const Problems *problems);
