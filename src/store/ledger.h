/* A ledger is a versioned key file that never loses an entry.
 *
 * Changes apply in memory at once and reach the disk from a thread. Saving locks the file, reads it
 * afresh, applies only our own changes and replaces it whole, so a kill or a second window does no
 * harm. A file that is damaged, or from a newer Rebote, is left as it is and another is started
 * beside it. Changes that cannot be saved are kept, and tried again every few seconds. */
#pragma once

#include "store/entries.h"

typedef struct Ledger Ledger;

/* Hears, once, of anything that the user should know, such as that saving fails or works again. */
typedef void (*LedgerNotice)(const char *text, void *listener);

Ledger *ledger_open(const char *folder, LedgerNotice notice, void *listener);

/* Waits for what is being saved. */
void ledger_close(Ledger *ledger);
void ledger_flush(Ledger *ledger);

/* The latest save failed, so some changes are only in memory. */
bool ledger_is_failing(const Ledger *ledger);

/* For reading only. */
GKeyFile *ledger_entries(const Ledger *ledger);

/* A NULL text removes the key. */
void ledger_set(Ledger *ledger, const char *group, const char *key, const char *text);

/* For the user's own writing: a text that someone else saved there meanwhile is set aside. */
void ledger_set_writing(Ledger *ledger, const char *group, const char *key, const char *text);

/* Keeps a text under a new key, KEY~1, KEY~2…, unless one of those already has it. */
void ledger_set_aside(Ledger *ledger, const char *group, const char *key, const char *text);

/* Makes whatever changes turn the entries into these. */
void ledger_become(Ledger *ledger, GKeyFile *wanted);

/* As merge_entries() does. */
void ledger_merge(Ledger *ledger, GKeyFile *other, GArray *clashes);

/* What a ledger in that folder would start with, without opening one; or NULL. */
GKeyFile *ledger_peek(const char *folder);
