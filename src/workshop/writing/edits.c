#include "workshop/writing/edits.h"

#include <string.h>

static void clear_edit(void *edit)
{
  g_free(((TextEdit *)edit)->text);
}

Edits *edits_new(void)
{
  Edits *edits = g_array_new(FALSE, FALSE, sizeof(TextEdit));
  g_array_set_clear_func(edits, clear_edit);
  return edits;
}

void edits_add(Edits *edits, Span span, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  TextEdit edit = {span, g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  g_array_append_val(edits, edit);
}

/* In a letter of several bytes, or in a \r\n. */
static bool is_inside_letter(const char *text, int byte)
{
  return (text[byte] & 0xC0) == 0x80 || (byte > 0 && text[byte] == '\n' && text[byte - 1] == '\r');
}

Edits *edits_between(const char *before, const char *after)
{
  Span old = {0, (int)strlen(before)};
  int end = (int)strlen(after);
  while (old.start < MIN(old.end, end) && before[old.start] == after[old.start])
    old.start++;
  while (old.start > 0 &&
         (is_inside_letter(before, old.start) || is_inside_letter(after, old.start)))
    old.start--;
  for (; MIN(old.end, end) > old.start && before[old.end - 1] == after[end - 1]; end--)
    old.end--;
  for (; is_inside_letter(before, old.end) || is_inside_letter(after, end); end++)
    old.end++;

  Edits *edits = edits_new();
  if (MAX(old.end, end) > old.start)
    edits_add(edits, old, "%.*s", end - old.start, after + old.start);
  return edits;
}

char *edits_apply(const Edits *edits, const char *text)
{
  GString *result = g_string_new(NULL);
  int done = 0;
  for (guint i = 0; i < edits->len; i++) {
    const TextEdit *edit = &g_array_index(edits, TextEdit, i);
    g_string_append(g_string_append_len(result, text + done, edit->span.start - done), edit->text);
    done = edit->span.end;
  }
  return g_string_free(g_string_append(result, text + done), FALSE);
}
