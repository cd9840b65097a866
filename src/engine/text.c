#include "engine/text.h"

#include <stdbool.h>

int line_at(const char *text, const char *place)
{
  int line = 1;
  for (; text < place; text++)
    line += *text == '\n';
  return line;
}

char *with_plain_spaces(const char *text)
{
  static const char no_break[] = "\u00A0";
  char *plain = g_strdup(text);
  char *to = plain;
  while (*text) {
    bool is_no_break = text[0] == no_break[0] && text[1] == no_break[1];
    *to++ = (char)(is_no_break ? ' ' : *text);
    text += is_no_break ? 2 : 1;
  }
  *to = '\0';
  return plain;
}

char *printable(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *safe = g_string_new(NULL);
  for (const char *c = valid; *c; c = g_utf8_next_char(c))
    g_string_append_unichar(safe, g_unichar_iscntrl(g_utf8_get_char(c)) ? ' ' : g_utf8_get_char(c));
  return g_string_free(safe, FALSE);
}
