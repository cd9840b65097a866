#include "class/handed-in.h"

#include "engine/text.h"
#include "i18n/i18n.h"
#include "store/games/carrying.h"
#include "store/transfer.h"

#include <glib/gstdio.h>
#include <string.h>

static char *name_from_file(const char *path)
{
  g_autofree char *file = g_filename_display_basename(path);
  char *dot = strrchr(file, '.');
  if (dot && dot != file)
    *dot = '\0';
  return printable(file);
}

static HandIn *hand_in_new(const char *path, GKeyFile *entries, const char *name_otherwise)
{
  GStatBuf facts = {0};
  g_stat(path, &facts);
  HandIn *hand_in = g_new(HandIn, 1);
  *hand_in = (HandIn){.path = g_strdup(path),
                      .name = progress_owner(entries),
                      .date = progress_export_date(entries),
                      .entries = entries};
  hand_in->date = hand_in->date ? hand_in->date : facts.st_mtime;
  hand_in->name = hand_in->name ? hand_in->name : g_strdup(name_otherwise);
  return hand_in;
}

HandIn *hand_in_read(const char *path, GError **error)
{
  g_autoptr(GKeyFile) entries = entries_read(path, error);
  if (!entries)
    return NULL;
  if (progress_export_is_cut(entries)) {
    fail(error, ERROR_FILE, _("%s: this file was cut short: ask for it again"), path);
    return NULL;
  }
  g_autofree char *name = name_from_file(path);
  return hand_in_new(path, g_steal_pointer(&entries), name);
}

HandIn *hand_in_of_profile(const char *folder)
{
  GKeyFile *entries = ledger_peek(folder);
  if (!entries)
    return NULL;
  g_autoptr(Games) games = games_new(folder, NULL, NULL);
  games_pack(games, entries, NULL);
  return hand_in_new(folder, entries, _("No name"));
}

void hand_in_free(HandIn *hand_in)
{
  g_free(hand_in->path);
  g_free(hand_in->name);
  g_key_file_unref(hand_in->entries);
  g_free(hand_in);
}
