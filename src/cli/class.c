/* `rebote class`: pupils by steps. */
#include "class/reports.h"
#include "cli/commands.h"

#include <stdio.h>

static void print_lines(const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    fprintf(stderr, "%s\n", (const char *)lines->pdata[i]);
}

bool command_class(const Call *call, GError **error)
{
  g_autoptr(Class) class = class_open(call->names[0], error);
  if (!class)
    return false;
  print_lines(class->notes);
  if (!call->options->output) {
    g_autofree char *table = class_table(class);
    fputs(table, stdout);
    return true;
  }
  g_autoptr(GPtrArray) left_out = g_ptr_array_new_with_free_func(g_free);
  bool is_saved = class_save(class, call->options->output, left_out, error);
  print_lines(left_out);
  return is_saved;
}
