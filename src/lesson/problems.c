#include "lesson/problems.h"

Problems *problems_new(void)
{
  return g_ptr_array_new_with_free_func(g_free);
}

void problems_add(Problems *problems, const char *file, int line, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_ptr_array_add(problems,
                  g_strdup_printf("%s:%d: %s", file, line, g_strdelimit(cause, "\n", ' ')));
}

void problems_take(Problems *problems, GError *error)
{
  g_ptr_array_add(problems, g_strdup(error->message));
  g_error_free(error);
}

void problems_copy(Problems *to, const Problems *from)
{
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add(to, g_strdup(from->pdata[i]));
}

bool problems_are_none(const Problems *problems, GError **error)
{
  g_autofree char *text = problems_text(problems);
  return problems->len == 0 || fail(error, ERROR_FILE, "%s", text);
}

char *problems_text(const Problems *problems)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (const char *)problems->pdata[i]);
  return g_string_free(text, FALSE);
}
