#include "store/handing-in.h"

#include "store/games/names.h"
#include "store/save-file.h"
#include "store/transfer.h"

#include <string.h>

static char *path_in_profile(const char *name, const char *file)
{
  g_autofree char *folder = profile_folder(name);
  return g_build_filename(folder, file, NULL);
}

static char *remembered(const char *name, const char *file)
{
  g_autofree char *path = path_in_profile(name, file);
  char *text = NULL;
  return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

/* With a full or read-only home this fails, and the next hand-in merely asks and is numbered. */
static void remember(const char *name, const char *file, const char *text)
{
  g_autofree char *folder = profile_folder(name);
  g_autofree char *path = path_in_profile(name, file);
  g_mkdir_with_parents(folder, 0700);
  save_file(path, text, strlen(text), NULL);
}

static char *checksum_of(const char *path)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
      !g_file_get_contents(path, &bytes, &length, NULL))
    return NULL;
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, bytes, (gssize)length);
}

static char *path_to_write(const char *name, const char *folder, const char *own_checksums)
{
  for (int number = 1;; number++) {
    g_autofree char *ending = number > 1 ? g_strdup_printf(" (%d).ini", number) : g_strdup(".ini");
    g_autofree char *file = portable_file_name(name, ending);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *checksum = checksum_of(path);
    if (!g_file_test(path, G_FILE_TEST_EXISTS) || (checksum && strstr(own_checksums, checksum)))
      return g_steal_pointer(&path);
  }
}

char *progress_hand_in(const Progress *progress, const char *folder, GError **error)
{
  const char *name = progress_name(progress);
  g_autofree char *earlier = remembered(name, "handed-in");
  g_autofree char *path = path_to_write(name ? name : "rebote", folder, earlier);
  if (!progress_export(progress, path, error))
    return NULL;
  g_autofree char *checksum = checksum_of(path);
  g_autofree char *all = g_strconcat(earlier, "\n", checksum, NULL);
  remember(name, "handed-in", all);
  remember(NULL, "hand-in-folder", folder);
  return g_steal_pointer(&path);
}

char *last_hand_in_folder(void)
{
  g_autofree char *folder = remembered(NULL, "hand-in-folder");
  return g_file_test(folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&folder) : NULL;
}
