#include "lesson/exceptions.h"

#include "i18n/i18n.h"
#include "lesson/c-tokens.h"

#include <string.h>

GHashTable *exceptions_parse(const char *text, const char *path, Problems *problems)
{
  GHashTable *entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
  bool has_reason = false;
  for (int i = 0; lines[i]; i++) {
    g_autofree char *line = on_one_line(lines[i], strlen(lines[i]));
    if (line[0] == '#')
      has_reason = line[1] != '\0';
    else if (line[0] != '\0' && has_reason)
      g_hash_table_insert(entries, g_steal_pointer(&line), GINT_TO_POINTER(i + 1));
    else if (line[0] != '\0')
      problems_add(problems, path, i + 1, _("say why, in a line above this that starts with #"));
  }
  return entries;
}
