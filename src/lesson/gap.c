#include "lesson/gap.h"

#include "i18n/i18n.h"

#include <string.h>

enum {
  MAX_PIECES = 16,
};

/* Where a part that is left out lies in the solution. */
typedef struct {
  size_t start, end;
} Part;

/* The piece without its marks. Adds its parts, measured from its own start. */
static char *unmarked(const char *piece, GArray *parts)
{
  GString *plain = g_string_new(NULL);
  const char *open = NULL;
  const char *close = NULL;
  while ((open = strstr(piece, "{{")) && (close = strstr(open, "}}"))) {
    g_string_append_len(plain, piece, open - piece);
    Part part = {.start = plain->len};
    part.end = g_string_append_len(plain, open + 2, close - open - 2)->len;
    g_array_append_val(parts, part);
    piece = close + 2;
  }
  return g_string_free(g_string_append(plain, piece), FALSE);
}

static void find_parts(Reader *reader, const Node *node, const char *solution, GArray *parts)
{
  const char *piece = read_text(reader, node);
  if (!piece)
    return;
  guint known = parts->len;
  g_autofree char *plain = unmarked(piece, parts);
  const char *place = strstr(solution, plain);
  if (parts->len == known || !plain[0]) {
    report(reader, node, _("put {{ }} around what is to be left out, as in \"x += {{vx}};\""));
  } else if (!place) {
    report(reader, node, _("the solution does not have “%s”: copy it exactly"), plain);
  } else if (strstr(place + 1, plain)) {
    report(reader, node, _("the solution has “%s” more than once: copy more of its line"), plain);
  } else {
    for (guint i = known; i < parts->len; i++) {
      g_array_index(parts, Part, i).start += (size_t)(place - solution);
      g_array_index(parts, Part, i).end += (size_t)(place - solution);
    }
    return;
  }
  g_array_set_size(parts, known);
}

static int compare_parts(const void *a, const void *b)
{
  return (int)((const Part *)a)->start - (int)((const Part *)b)->start;
}

Gap *read_gap(Reader *reader, const Node *node, const char *solution)
{
  if (node_item_count(node) == 0 || !solution)
    return NULL;
  if (node_item_count(node) > MAX_PIECES)
    report(reader, node, _("“gap” can have at most %d pieces"), MAX_PIECES);
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
  for (int i = 0; i < MIN(node_item_count(node), MAX_PIECES); i++)
    find_parts(reader, node_item(node, i), solution, parts);
  g_array_sort(parts, compare_parts);

  GString *code = g_string_new(NULL);
  g_autoptr(GStrvBuilder) answers = g_strv_builder_new();
  size_t copied = 0;
  for (guint i = 0; i < parts->len; i++) {
    Part part = g_array_index(parts, Part, i);
    g_autofree char *answer = g_strndup(solution + part.start, part.end - part.start);
    if (part.start < copied) {
      report(reader, node, _("“%s” is given twice"), answer);
      continue;
    }
    g_string_append_len(code, solution + copied, (gssize)(part.start - copied));
    g_string_append(code, BLANK);
    g_strv_builder_add(answers, answer);
    copied = part.end;
  }
  Gap gap = {.code = g_string_free(g_string_append(code, solution + copied), FALSE),
             .answers = g_strv_builder_end(answers)};
  return g_memdup2(&gap, sizeof gap);
}

void gap_free(Gap *gap)
{
  g_free(gap->code);
  g_strfreev(gap->answers);
  g_free(gap);
}

char *gap_lines(const Gap *gap)
{
  g_auto(GStrv) lines = g_strsplit(gap->code, "\n", -1);
  size_t margin = G_MAXSIZE;
  for (char **line = lines; *line; line++)
    if (strstr(*line, BLANK))
      margin = MIN(margin, strspn(*line, " "));

  GString *text = g_string_new(NULL);
  for (char **line = lines; *line; line++) {
    if (!strstr(*line, BLANK))
      continue;
    if (text->len > 0)
      g_string_append(text, strstr(line[-1], BLANK) ? "\n" : "\n…\n");
    g_string_append(text, *line + margin);
  }
  return g_string_free(text, FALSE);
}
