#include "lesson/tidy-yaml.h"

#include "engine/text.h"

#include <string.h>

static const char *const list_marks[] = {"– ", "— ", "• ", "–\t", "•\t", "-\t", NULL};
static const char *const curly_quotes[] = {"“", "”", "„", "‘", "’", "«", "»", NULL};

char *tidy_yaml(const char *text)
{
  g_autofree char *plain = with_plain_spaces(text);
  GString *tidy = g_string_sized_new(strlen(plain));
  for (char *line = plain; *line;) {
    /* A fence comes along when an example is copied from Markdown. */
    if (strncmp(line, "```", strlen("```")) == 0)
      line += strcspn(line, "\n");
    size_t margin = strspn(line, " \t");
    /* YAML refuses a tab on a line that looks empty, or before a comment, where nobody sees it. */
    if (strchr("#\r\n", line[margin]))
      memset(line, ' ', margin);
    g_string_append_len(tidy, line, (gssize)margin);
    line += margin;

    size_t mark = prefix_length(line, list_marks);
    g_string_append(tidy, mark > 0 ? "- " : "");
    line += mark;

    size_t rest = strcspn(line, "\n");
    rest += line[rest] == '\n';
    g_string_append_len(tidy, line, (gssize)rest);
    line += rest;
  }
  return g_string_free(tidy, FALSE);
}

/* How many bytes the quote here takes, or 0. A ’ before a letter is an apostrophe. */
static size_t quote_at(const char *place)
{
  size_t length = *place == '"' ? 1 : prefix_length(place, curly_quotes);
  bool apostrophe = strncmp(place, "’", strlen("’")) == 0 && g_ascii_isalpha(place[length]);
  return apostrophe ? 0 : length;
}

bool remove_curly_quotes(char *value)
{
  const char *inside = value + ((guchar)value[0] < 0x80 ? 0 : quote_at(value));
  if (inside == value)
    return true;
  const char *closing = inside;
  while (*closing && !quote_at(closing))
    closing++;
  if (*closing == '\0')
    return false;

  /* In: “Fast” ball, the quotes are part of the text. */
  if (closing[quote_at(closing)] == '\0') {
    size_t length = (size_t)(closing - inside);
    memmove(value, inside, length);
    value[length] = '\0';
  }
  return true;
}

bool has_curly_quote(const char *line)
{
  for (; !strchr("#\n", *line); line++)
    if (*line != '"' && quote_at(line))
      return true;
  return false;
}
