/* What files need that GLib does not do alike everywhere. unix/ and windows/ each have a files.c.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* NULL, with errno set, if it cannot be read. Being replaced just then does not stop it. */
FILE *file_open_to_read(const char *path);

/* Whole or not at all, even if the program is killed or someone is reading the file. It keeps its
 * permissions. The error is a GFileError. */
bool file_replace(const char *path, const void *bytes, size_t length, GError **error);

/* Where it really is, past every link, only for comparing with another. NULL if it is not there. */
char *path_resolved(const char *path);

/* Whether two whole paths are spelt alike, as the system sees it. Links are not followed. */
bool paths_match(const char *one, const char *other);

/* Waits until no other program holds the folder, and holds it until it is freed or this program
 * ends. NULL where the folder cannot be locked. */
typedef struct FolderLock FolderLock;
FolderLock *folder_lock(const char *folder);
void folder_unlock(FolderLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FolderLock, folder_unlock)
