#include "engine/names.h"

#include "engine/text.h"
#include "i18n/i18n.h"

#include <string.h>

int names_find(Names names, const char *name, const char *unknown, GError **error)
{
  for (int i = 0; i < names.count; i++)
    if (g_ascii_strcasecmp(name, name_at(names, i)) == 0)
      return i;

  const char *nearest = error ? names_nearest(names, name) : NULL;
  g_autofree char *shown = printable(name);
  if (nearest)
    fail(error, ERROR_USAGE, _("%s “%s”; did you mean “%s”?"), unknown, shown, nearest);
  else
    fail(error, ERROR_USAGE, _("%s “%s”"), unknown, shown);
  return -1;
}

static int compare_names(const void *a, const void *b)
{
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void names_sort(GPtrArray *names)
{
  g_ptr_array_sort(names, compare_names);
}
