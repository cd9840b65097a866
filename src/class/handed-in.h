/* What one file that a pupil handed in holds, or one profile of this computer. */
#pragma once

#include <glib.h>

typedef struct {
  char *path;
  char *name; /* the pupil's; or for one who gave none, the file's own */
  gint64 date;
  GKeyFile *entries;
} HandIn;

HandIn *hand_in_read(const char *path, GError **error);
/* A folder of this computer's profiles. NULL if it has no progress. */
HandIn *hand_in_of_profile(const char *folder);
void hand_in_free(HandIn *hand_in);
