#include "lesson/tidy-markdown.h"

#include "engine/text.h"

#include <stdbool.h>
#include <string.h>

#define SPACE "[ \\t\\x{A0}\\x{202F}\\x{200B}]"
/* The last three are where Word's Symbol and Wingdings fonts keep their bullets. */
#define BULLET "[•◦▪▫■□●○‣⁃➢➤►❖\\x{F0B7}\\x{F0A7}\\x{F0D8}]"

typedef enum {
  FENCE,
  HEADING,
  GOAL,
  ITEM,
  HINT,
  MARKDOWN_ITEM,
  COMMENT_START,
  COMMENT_END,
  PATTERN_COUNT,
} Pattern;

static const char *const patterns[PATTERN_COUNT] = {
  [FENCE] = "^ {0,3}(`{3,}+(?!.*`)|~{3,}+)",
  [HEADING] = "^(" SPACE "*+)(#{1,6}+)(" SPACE "*+)",
  [GOAL] = "\\{# *(goal|write) *\\}$",
  [ITEM] = "^" SPACE "*+(" BULLET SPACE "*|[·–—o-]\\t|[*+-]\\x{A0})",
  /* A hint that is taken for prose is printed on the pupils' sheet, so a goal allows many marks:
   * "– ", "-Try", "1.Try", "1.- ", "1º ", "(1) ", "a) " and "Hint 1: ". */
  [HINT] =
    "^" SPACE "*+(([·–—→✓]|\\d\\d?-|\\d\\.?º|\\(\\d\\d?\\)|\\(?[a-h]\\)|[a-h]\\.)" SPACE
    "|[-–](?-i)(?=[¿¡\\p{Lu}])(?i)|\\d\\d?(\\.-|[.)](?=[^\\s\\d]))|(hint|pista) ?\\d* ?:)" SPACE
    "*",
  [MARKDOWN_ITEM] = "^" SPACE "*+([*+-]|\\d{1,9}[.)])[ \\t]",
  [COMMENT_START] = "^ {0,3}<!(--|[–—]-?)",
  [COMMENT_END] = "(-->|[–—]>|[→\\x{F0E0}]$)",
};

typedef struct {
  GString *text;
  char *fence; /* the signs that opened the code block that we are in, or NULL */
  bool in_comment, in_goal, after_heading;
  int list_margin; /* how far the first item of this list was indented, or -1 outside a list */
} Tidier;

static void *compile_patterns(G_GNUC_UNUSED void *data)
{
  static GRegex *compiled[PATTERN_COUNT];
  for (Pattern i = 0; i < PATTERN_COUNT; i++)
    compiled[i] = g_regex_new(patterns[i], G_REGEX_CASELESS, 0, NULL);
  return compiled;
}

/* Where the pattern, and each of its first three groups, starts and ends in a line. */
typedef struct {
  bool found;
  int start[4], end[4];
} Match;

static Match find(Pattern pattern, const char *line)
{
  static GOnce once = G_ONCE_INIT;
  GRegex **compiled = g_once(&once, compile_patterns, NULL);
  g_autoptr(GMatchInfo) groups = NULL;
  Match match = {.found = g_regex_match(compiled[pattern], line, 0, &groups)};
  for (int i = 0; match.found && i < (int)G_N_ELEMENTS(match.start); i++)
    g_match_info_fetch_pos(groups, i, &match.start[i], &match.end[i]);
  return match;
}

static bool take_code(Tidier *tidier, const char *line)
{
  Match fence = find(FENCE, line);
  if (!fence.found && !tidier->fence)
    return false;
  if (!tidier->fence)
    tidier->fence = g_strndup(line + fence.start[1], (gsize)(fence.end[1] - fence.start[1]));
  else if (fence.found && g_str_has_prefix(line + fence.start[1], tidier->fence))
    g_clear_pointer(&tidier->fence, g_free);
  g_string_append(tidier->text, line);
  return true;
}

static bool take_comment(Tidier *tidier, const char *line)
{
  Match start = tidier->in_comment ? (Match){0} : find(COMMENT_START, line);
  if (!start.found && !tidier->in_comment)
    return false;
  g_string_append(tidier->text, start.found ? "<!--" : "");
  line += start.end[0];

  Match end = find(COMMENT_END, line);
  g_string_append_len(tidier->text, line, end.start[0]);
  g_string_append(tidier->text, end.found ? "-->" : "");
  g_string_append(tidier->text, line + end.end[0]);
  tidier->in_comment = !end.found;
  return true;
}

/* "#include" and "#1" are not headings. One with no space is known by its id, or by being first. */
static bool take_heading(Tidier *tidier, const char *line)
{
  Match heading = find(HEADING, line);
  if (!heading.found)
    return false;
  g_autofree char *plain = g_strchomp(with_plain_spaces(line));
  bool well_formed = heading.end[1] < 4 && line[0] != '\t' && heading.end[3] > heading.start[3];
  bool has_id = strstr(plain, "{#") && g_str_has_suffix(plain, "}");
  if (!well_formed && !has_id && tidier->after_heading)
    return false;

  g_string_append_len(tidier->text, line + heading.start[2], heading.end[2] - heading.start[2]);
  g_string_append_c(tidier->text, ' ');
  const char *title = line + heading.end[0];
  g_string_append_len(tidier->text, title, has_id ? strrchr(title, '}') + 1 - title : -1);
  tidier->after_heading = true;
  tidier->in_goal = find(GOAL, plain).found;
  tidier->list_margin = -1;
  return true;
}

/* A list that is indented as a whole would be a block of code. */
static bool take_item(Tidier *tidier, const char *line)
{
  Match mark = find(ITEM, line);
  if (!mark.found && tidier->in_goal)
    mark = find(HINT, line);
  bool mended = mark.found;
  if (!mended)
    mark = find(MARKDOWN_ITEM, line);
  if (!mark.found)
    return false;

  int margin = (int)g_utf8_strlen(line, mark.start[1]);
  if (!mended && !tidier->in_goal) {
    tidier->list_margin = 0;
    return false;
  }
  if (tidier->list_margin < 0 || margin < tidier->list_margin)
    tidier->list_margin = margin;
  g_string_append_printf(tidier->text, "%*s%s%s", margin - tidier->list_margin, "",
                         mended ? "- " : "", line + (mended ? mark.end[0] : mark.start[1]));
  return true;
}

/* Most lines are plain prose, which no pattern needs to look at. */
static bool is_plain(const Tidier *tidier, const char *line)
{
  return !tidier->in_comment &&
         (line[0] == '\0' || (!tidier->in_goal && g_ascii_isalpha(line[0]) && line[1] != '\t'));
}

char *tidy_markdown(const char *text)
{
  Tidier tidier = {.text = g_string_new(NULL), .list_margin = -1};
  while (*text) {
    size_t length = strcspn(text, "\n");
    g_autofree char *line = g_strndup(text, length);
    bool taken = !is_plain(&tidier, line) &&
                 ((!tidier.in_comment && take_code(&tidier, line)) || take_comment(&tidier, line) ||
                  take_heading(&tidier, line) || take_item(&tidier, line));
    g_string_append_c(g_string_append(tidier.text, taken ? "" : line), '\n');
    text += length + (text[length] == '\n');
  }
  g_free(tidier.fence);
  return g_string_free(tidier.text, FALSE);
}
