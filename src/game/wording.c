#include "game/wording.h"

#include <string.h>

typedef struct {
  const char *source;
  GArray *found;
  const char *counted_to;
  int line;
} Scan;

static void add(Scan *scan, const char *start, const char *end, bool is_comment)
{
  for (; scan->counted_to < start; scan->counted_to++)
    scan->line += *scan->counted_to == '\n';
  Wording wording = {.span = {(int)(start - scan->source), (int)(end - scan->source)},
                     .line = scan->line,
                     .is_comment = is_comment};
  g_array_append_val(scan->found, wording);
}

static void add_comment(Scan *scan, const char *start, const char *end)
{
  for (const char *line_end; start < end; start = line_end + 1) {
    for (line_end = start; line_end < end && *line_end != '\n';)
      line_end++;
    const char *last = line_end;
    while (start < last && strchr(" \t*/", *start))
      start++;
    while (start < last && g_ascii_isspace(last[-1]))
      last--;
    if (start < last)
      add(scan, start, last, true);
  }
}

/* Returns where it ends. */
static const char *scan_comment(Scan *scan, const char *at)
{
  bool is_block = at[1] == '*';
  const char *end = at + 2;
  while (*end && (is_block ? end[0] != '*' || end[1] != '/' : *end != '\n'))
    end++;
  add_comment(scan, at + 2, end);
  return is_block && *end ? end + 2 : end;
}

const char *end_of_quoted(const char *quote)
{
  const char *at = quote + 1;
  while (*at && *at != '\n' && *at != *quote)
    at += 1 + (at[0] == '\\' && at[1]);
  return *at == *quote ? at + 1 : NULL;
}

static size_t length_of_word(const char *at)
{
  size_t length = 0;
  while (g_ascii_isalnum(at[length]) || at[length] == '_' || (guchar)at[length] >= 0x80)
    length++;
  return length;
}

static bool word_is(const char *at, const char *word)
{
  return length_of_word(at) == strlen(word) && strncmp(at, word, strlen(word)) == 0;
}

GArray *wordings_of(const char *source)
{
  Scan scan = {source, g_array_new(FALSE, FALSE, sizeof(Wording)), source, 1};
  bool in_rows = false;
  for (const char *at = source; *at;) {
    const char *quoted = *at == '"' || *at == '\'' ? end_of_quoted(at) : NULL;
    if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
      at = scan_comment(&scan, at);
    } else if (quoted) {
      if (*at == '"' && !in_rows)
        add(&scan, at, quoted, false);
      at = quoted;
    } else if (*at == '#' && word_is(at + 1, "include")) {
      at += strcspn(at, "\n");
    } else {
      in_rows =
        (in_rows && *at != ';' && *at != ')') || word_is(at, "Picture") || word_is(at, "Map");
      at += MAX(length_of_word(at), 1);
    }
  }
  return scan.found;
}
