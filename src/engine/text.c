#include "engine/text.h"

#include <string.h>

enum {
  ZERO_WIDTH_SPACE = 0x200B,
  BYTE_ORDER_MARK = 0xFEFF,
};

int line_at(const char *text, const char *place)
{
  int line = 1;
  for (; text < place; text++)
    line += *text == '\n';
  return line;
}

char *with_plain_spaces(const char *text)
{
  GString *plain = g_string_sized_new(strlen(text));
  while (*text) {
    if ((guchar)*text < 0x80) {
      g_string_append_c(plain, *text++);
      continue;
    }
    gunichar sign = g_utf8_get_char_validated(text, -1);
    const char *next = g_unichar_validate(sign) ? g_utf8_next_char(text) : text + 1;
    if (g_unichar_type(sign) == G_UNICODE_SPACE_SEPARATOR)
      g_string_append_c(plain, ' ');
    else if (sign != ZERO_WIDTH_SPACE && sign != BYTE_ORDER_MARK)
      g_string_append_len(plain, text, next - text);
    text = next;
  }
  return g_string_free(plain, FALSE);
}

size_t prefix_length(const char *text, const char *const *prefixes)
{
  for (; *prefixes; prefixes++)
    if (strncmp(text, *prefixes, strlen(*prefixes)) == 0)
      return strlen(*prefixes);
  return 0;
}

char *printable(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *safe = g_string_new(NULL);
  for (const char *c = valid; *c; c = g_utf8_next_char(c))
    g_string_append_unichar(safe, g_unichar_iscntrl(g_utf8_get_char(c)) ? ' ' : g_utf8_get_char(c));
  return g_string_free(safe, FALSE);
}
