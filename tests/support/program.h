/* Runs the real `rebote`, and makes files for it to read. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  int status;
  char *out, *err;
} Outcome;

/* The arguments are split as a shell would split them. It runs in the scratch folder. */
Outcome rebote(const char *format, ...) G_GNUC_PRINTF(1, 2);
void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* This process's environment, with the running test's own home and no display. */
GStrv test_environment(void);

/* A path in a folder that belongs to the running test. Its parents are made. */
char *scratch_path(const char *name);
void scratch_write(const char *name, const char *text);
char *scratch_read(const char *name);
void make_link(const char *target, const char *path);

/* A path in `part` is written with slashes, whatever the system. */
bool text_contains(const char *text, const char *part);
#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!text_contains(text, part))                                                                \
      g_error("%s: \"%s\" is not in:\n%s", G_STRLOC, part, text);                                  \
  }                                                                                                \
  G_STMT_END
