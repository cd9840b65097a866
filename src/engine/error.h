/* The errors that Rebote reports. Their messages are one line, in the user's language. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define REBOTE_ERROR rebote_error_quark()

typedef enum {
  ERROR_USAGE, /* an unknown name or an impossible value */
  ERROR_FILE,  /* a file that cannot be read, understood or written */
  ERROR_RULE,  /* a rule that does not compile, or fails while running */
} ErrorCode;

GQuark rebote_error_quark(void);

/* Where a rule went wrong. */
typedef struct {
  int feature;
  int line;       /* from 1; 0 if no rule is to blame */
  int start, end; /* bytes of its text */
  int tick;
  bool is_endless; /* so following that tick would take long */
} Culprit;

/* Every error of ours has room for one, which is copied with it. */
Culprit *error_culprit(const GError *error);

void error_set(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

static inline bool failure(void)
{
  return false;
}

/* Sets the error and is false, so that failing is one statement: return fail(…).
 * It is a macro so that static analysis can see the false. */
#define fail(...) (error_set(__VA_ARGS__), failure())

/* Turns an error that is already set into "file:line: cause", the fault of that file. */
bool blame_line(GError **error, const char *file, int line);
