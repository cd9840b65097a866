#include "platform/files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

struct FolderLock {
  int descriptor;
};

FILE *file_open_to_read(const char *path)
{
  return fopen(path, "rb");
}

bool file_replace(const char *path, const void *bytes, size_t length, GError **error)
{
  GStatBuf facts;
  int mode = g_stat(path, &facts) == 0 ? (int)(facts.st_mode & 0777) : 0666;
  GFileSetContentsFlags how = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING;
  return g_file_set_contents_full(path, bytes, (gssize)length, how, mode, error);
}

char *path_resolved(const char *path)
{
  return realpath(path, NULL);
}

bool paths_match(const char *one, const char *other)
{
  return g_str_equal(one, other);
}

FolderLock *folder_lock(const char *folder)
{
  FolderLock lock = {.descriptor = open(folder, O_RDONLY | O_CLOEXEC)};
  if (lock.descriptor < 0)
    return NULL;
  flock(lock.descriptor, LOCK_EX);
  return g_memdup2(&lock, sizeof lock);
}

void folder_unlock(FolderLock *lock)
{
  close(lock->descriptor);
  g_free(lock);
}
