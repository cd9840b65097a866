#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <windows.h>

/* Windows will not replace a file that anyone has open, be it another window or a virus scanner,
 * nor open one that is being replaced. Either is over in a moment, so both are waited for. */
enum {
  MICROSECONDS_TO_REPLACE = 2000000,
  MICROSECONDS_TO_READ = 500000,
  MICROSECONDS_BETWEEN_TRIES = 1000,
};

struct FolderLock {
  HANDLE file;
};

static bool is_worth_another_try(const char *path, gint64 deadline)
{
  int cause = errno;
  bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
  bool is_worth = cause == EACCES && !is_folder && g_get_monotonic_time() < deadline;
  if (is_worth)
    g_usleep(MICROSECONDS_BETWEEN_TRIES);
  errno = is_folder ? EISDIR : cause;
  return is_worth;
}

FILE *file_open_to_read(const char *path)
{
  gint64 deadline = g_get_monotonic_time() + MICROSECONDS_TO_READ;
  FILE *file = NULL;
  /* N keeps it from programs that we start, which would hold it open. */
  do
    file = g_fopen(path, "rbN");
  while (!file && is_worth_another_try(path, deadline));
  return file;
}

static bool write_and_close(int descriptor, const char *bytes, size_t length)
{
  int written = 0;
  for (; length > 0 && written >= 0; length -= MAX(written, 0), bytes += MAX(written, 0))
    written = write(descriptor, bytes, (unsigned)MIN(length, G_MAXINT));
  bool is_whole = written >= 0 && g_fsync(descriptor) == 0;
  int cause = errno;
  close(descriptor);
  errno = cause;
  return is_whole;
}

static bool move_over(const char *from, const char *to)
{
  gint64 deadline = g_get_monotonic_time() + MICROSECONDS_TO_REPLACE;
  while (g_rename(from, to) != 0)
    if (!is_worth_another_try(to, deadline))
      return false;
  return true;
}

/* When its move is refused, GLib's own call deletes the old file first, which a kill would lose. */
bool file_replace(const char *path, const void *bytes, size_t length, GError **error)
{
  g_autofree char *draft = g_strconcat(path, ".XXXXXX", NULL);
  int descriptor = g_mkstemp_full(draft, O_WRONLY | O_BINARY | O_NOINHERIT, 0666);
  if (descriptor >= 0 && write_and_close(descriptor, bytes, length) && move_over(draft, path))
    return true;

  int cause = errno;
  if (descriptor >= 0)
    g_unlink(draft);
  g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(cause), g_strerror(cause));
  return false;
}

/* INVALID_HANDLE_VALUE if it cannot be opened. Others may still use it, move it or delete it. */
static HANDLE open_shared(const char *path, DWORD access, DWORD creation, DWORD flags)
{
  g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
  DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return wide ? CreateFileW(wide, access, sharing, NULL, creation, flags, NULL)
              : INVALID_HANDLE_VALUE;
}

char *path_resolved(const char *path)
{
  /* Only with that flag can a folder be opened. */
  HANDLE file = open_shared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (file == INVALID_HANDLE_VALUE)
    return NULL;
  /* Every volume has an NT name, though not every one has a letter. */
  DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, VOLUME_NAME_NT) + 1;
  g_autofree wchar_t *wide = g_new0(wchar_t, size);
  bool is_found = GetFinalPathNameByHandleW(file, wide, size, VOLUME_NAME_NT) > 0;
  CloseHandle(file);
  return is_found ? g_utf16_to_utf8(wide, -1, NULL, NULL, NULL) : NULL;
}

static char *plain_spelling(const char *path)
{
  return g_strdelimit(g_utf8_casefold(path, -1), "/", '\\');
}

bool paths_match(const char *one, const char *other)
{
  g_autofree char *first = plain_spelling(one);
  g_autofree char *second = plain_spelling(other);
  return g_str_equal(first, second);
}

/* A folder cannot be locked here, so an empty, hidden file in it is. */
FolderLock *folder_lock(const char *folder)
{
  g_autofree char *path = g_build_filename(folder, ".lock", NULL);
  FolderLock lock = {.file = open_shared(path, GENERIC_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN)};
  if (lock.file == INVALID_HANDLE_VALUE)
    return NULL;
  LockFileEx(lock.file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
  return g_memdup2(&lock, sizeof lock);
}

void folder_unlock(FolderLock *lock)
{
  UnlockFileEx(lock->file, 0, 1, 0, &(OVERLAPPED){0});
  CloseHandle(lock->file);
  g_free(lock);
}
