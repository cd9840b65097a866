#include "store/games/saving.h"

#include "store/games/game-file.h"

static bool keep_versions(Saving *saving)
{
  while (saving->versions->len > 0) {
    if (!versions_keep(saving->versions_folder, saving->versions->pdata[0], NULL, &saving->error))
      return false;
    g_ptr_array_remove_index(saving->versions, 0);
  }
  return true;
}

static bool keep_as_left(Saving *saving)
{
  GameVersion *version = game_version_new(KEPT_AS_LEFT, saving->text);
  if (!versions_keep(saving->versions_folder, version, saving->left, &saving->error)) {
    game_version_free(version);
    return false;
  }
  g_clear_pointer(&saving->left, game_version_free);
  saving->left = version;
  return true;
}

/* A file that cannot be read cannot be kept, so it is not written over. */
static bool keep_anothers_change(Saving *saving)
{
  if (!g_file_test(saving->path, G_FILE_TEST_EXISTS))
    return true;
  g_autofree char *there = game_file_read(saving->path, &saving->error);
  if (!there)
    return false;
  if (g_strcmp0(there, saving->known) == 0 || g_str_equal(there, saving->text))
    return true;
  saving->clashed = true;
  g_ptr_array_add(saving->versions, game_version_new(KEPT_FROM_CLASH, there));
  return keep_versions(saving);
}

void saving_carry_out(void *data)
{
  Saving *saving = data;
  if (keep_versions(saving) && saving->text && keep_as_left(saving) && keep_anothers_change(saving))
    game_file_write(saving->path, saving->text, &saving->error);
}
