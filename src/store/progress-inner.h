/* What progress.c shares with effort.c, transfer.c and setup.c. */
#pragma once

#include "store/progress.h"

struct Progress {
  char *name;
  char *folder;
  Ledger *ledger;
  Games *games;
  GKeyFile *only_read;                    /* in place of those two, for someone else's progress */
  GKeyFile *before_import, *after_import; /* NULL unless there is an import to undo */
  GHashTable *imported_games;
};

/* The name of the group that holds what is known of a step. */
char *progress_group(const char *address);

/* NULL stands for no entry. */
char *progress_read(const Progress *progress, const Step *step, const char *key);
void progress_write(Progress *progress, const Step *step, const char *key, const char *text);
