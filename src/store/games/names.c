#include "store/games/names.h"

#include "i18n/i18n.h"
#include "platform/devices.h"
#include "store/profiles.h"

#include <string.h>

static char *tidied(const char *name)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_DEFAULT_COMPOSE);
  return profile_name_tidied(composed);
}

bool game_name_is_valid(const char *name, GError **error)
{
  g_autofree char *tidy = tidied(name);
  return (tidy[0] && g_utf8_strlen(tidy, -1) <= LONGEST_GAME_NAME) ||
         fail(error, ERROR_USAGE, _("a name needs from 1 to %d letters"), LONGEST_GAME_NAME);
}

char *game_name_numbered(const char *name, int number)
{
  g_autofree char *tidy = tidied(name);
  g_autofree char *ending = number > 1 ? g_strdup_printf(" %d", number) : g_strdup("");
  long room = LONGEST_GAME_NAME - (long)strlen(ending);
  g_autofree char *start = g_utf8_substring(tidy, 0, MIN(room, g_utf8_strlen(tidy, -1)));
  return g_strconcat(start[0] ? g_strchomp(start) : _("My game"), ending, NULL);
}

char *game_name_key(const char *name)
{
  g_autofree char *capitals = g_utf8_strup(name, -1);
  g_autofree char *folded = g_utf8_casefold(capitals, -1);
  return tidied(folded);
}

char *portable_file_name(const char *name, const char *ending)
{
  GString *file = g_string_new(NULL);
  for (const char *at = name; *at; at++) {
    if (strchr("%<>:\"/\\|?*", *at) || (at == name && (*at == '.' || name_is_device(name))))
      g_string_append_printf(file, "%%%02X", *at);
    else
      g_string_append_c(file, *at);
  }
  return g_string_free(g_string_append(file, ending), FALSE);
}

char *game_file_name(const char *name)
{
  return portable_file_name(name, ".c");
}

bool is_game_file_name(const char *file)
{
  return file[0] != '.' && (g_str_has_suffix(file, ".c") || g_str_has_suffix(file, ".C"));
}

char *game_name_of(const char *path)
{
  g_autofree char *file = g_filename_display_basename(path);
  if (is_game_file_name(file))
    *strrchr(file, '.') = '\0';
  g_autofree char *name = g_uri_unescape_string(file, NULL);
  return tidied(name && g_utf8_validate(name, -1, NULL) ? name : file);
}
