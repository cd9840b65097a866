#include "lesson/problems.h"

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
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  long length = g_utf8_strlen(valid, -1);
  GString *line = g_string_new(NULL);
  const char *c = valid;
  for (long i = 0; i < length; i++, c = g_utf8_next_char(c)) {
    if (i < KEPT_AT_START || i >= length - KEPT_AT_END)
      g_string_append_unichar(line,
                              g_unichar_iscntrl(g_utf8_get_char(c)) ? ' ' : g_utf8_get_char(c));
    else if (i == KEPT_AT_START)
      g_string_append(line, "…");
  }
  return g_string_free(line, FALSE);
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
