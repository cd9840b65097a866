#include "lesson/problems.h"

#include "engine/text.h"
#include "i18n/i18n.h"

enum {
  KEPT_AT_START = 400,
  KEPT_AT_END = 120,
};

Problems *problems_new(void)
{
  return g_ptr_array_new_with_free_func(g_free);
}

bool problems_are_full(const Problems *problems)
{
  return problems->len > MAX_PROBLEMS;
}

/* A problem quotes a stranger's file, which must neither flood nor command the terminal. */
static char *one_short_line(const char *text)
{
  g_autofree char *line = printable(text);
  long length = g_utf8_strlen(line, -1);
  if (length <= KEPT_AT_START + KEPT_AT_END)
    return g_steal_pointer(&line);
  g_autofree char *start = g_utf8_substring(line, 0, KEPT_AT_START);
  return g_strconcat(start, "…", g_utf8_offset_to_pointer(line, length - KEPT_AT_END), NULL);
}

static void add_line(Problems *problems, const char *line)
{
  if (problems_are_full(problems))
    return;
  g_ptr_array_add(problems,
                  problems->len < MAX_PROBLEMS
                    ? one_short_line(line)
                    : g_strdup(_("There are more problems: mend these, then check again.")));
}

void problems_add(Problems *problems, const char *file, int line, const char *format, ...)
{
  if (problems_are_full(problems))
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *whole = g_strdup_printf("%s:%d: %s", file, line, cause);
  add_line(problems, whole);
}

void problems_take(Problems *problems, GError *error)
{
  add_line(problems, error->message);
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
