#include "lesson/prose.h"

#include "i18n/i18n.h"
#include "lesson/markup.h"
#include "lesson/tidy-markdown.h"

#include <string.h>

enum {
  DEEPEST_HEADING = 4,
  /* cmark's time and memory grow much faster than a text that is made to hurt it. */
  WIDEST_MARGIN = 120,
  LONGEST_PARAGRAPH = 10000,
  MOST_SIGNS = 200000,
  MOST_BRACKETS = 1000,
};

typedef struct {
  Prose *prose;
  Problems *problems;
  Passage *open[DEEPEST_HEADING + 1]; /* by the level of their headings */
  Passage *current;                   /* NULL after a heading that was refused */
  bool after_heading;
  GString *body;
} Cutter;

static void passage_free(void *data)
{
  Passage *passage = data;
  g_free(passage->id);
  g_free(passage->title);
  g_free(passage->title_markup);
  g_free(passage->body);
  g_clear_pointer(&passage->pictures, g_array_unref);
  g_ptr_array_unref(passage->hints);
  g_free(passage);
}

void prose_free(Prose *prose)
{
  g_free(prose->language);
  g_free(prose->path);
  g_ptr_array_unref(prose->gaps);
  g_hash_table_unref(prose->by_id);
  g_ptr_array_unref(prose->passages);
  g_free(prose);
}

const Passage *prose_passage(const Prose *prose, const char *id)
{
  return g_hash_table_lookup(prose->by_id, id);
}

/* Takes "{#id}" off the end of a heading, and returns the id; or NULL if there is none. */
static char *cut_id(cmark_node *heading)
{
  cmark_node *last = cmark_node_last_child(heading);
  if (cmark_node_get_type(last) != CMARK_NODE_TEXT)
    return NULL;
  g_autofree char *text = g_strdup(cmark_node_get_literal(last));
  char *mark = g_strrstr(text, "{#");
  if (!mark || strlen(mark) > LONGEST_ID + strlen("{#}") || !g_str_has_suffix(mark, "}"))
    return NULL;

  char *id = g_strstrip(g_ascii_strdown(mark + 2, (gssize)strlen(mark) - 3));
  *mark = '\0';
  cmark_node_set_literal(last, g_strchomp(text));
  return id;
}

/* The whole id, from the headings that this one is under; or NULL, with the problem reported. */
static char *id_of_heading(Cutter *cutter, cmark_node *heading)
{
  int level = cmark_node_get_heading_level(heading);
  int line = cmark_node_get_start_line(heading);
  g_autofree char *own = cut_id(heading);
  if (level == 1)
    return g_strdup("");

  if (!own)
    problems_add(cutter->problems, cutter->prose->path, line,
                 _("this heading needs an id at its end, as in “## Title {#id}”"));
  else if (level == 2)
    return g_steal_pointer(&own);
  else if (level <= DEEPEST_HEADING && cutter->open[level - 1])
    return g_strjoin("/", cutter->open[level - 1]->id, own, NULL);
  else
    problems_add(cutter->problems, cutter->prose->path, line,
                 _("this heading has too many # signs for its place"));
  return NULL;
}

static void end_passage(Cutter *cutter)
{
  if (cutter->current)
    cutter->current->body = g_strdup(cutter->body->str);
  cutter->current = NULL;
  g_string_truncate(cutter->body, 0);
}

static char *markup_of_children(cmark_node *node)
{
  GString *markup = g_string_new(NULL);
  for (cmark_node *child = cmark_node_first_child(node); child; child = cmark_node_next(child))
    markup_append(markup, child);
  return g_string_free(markup, FALSE);
}

static void start_passage(Cutter *cutter, cmark_node *heading)
{
  int level = cmark_node_get_heading_level(heading);
  int line = cmark_node_get_start_line(heading);
  end_passage(cutter);
  cutter->after_heading = true;
  g_autofree char *id = id_of_heading(cutter, heading);
  if (!id)
    return;
  const Passage *earlier = prose_passage(cutter->prose, id);
  if (earlier) {
    problems_add(cutter->problems, cutter->prose->path, line,
                 _("this heading repeats the one on line %d"), earlier->line);
    return;
  }

  Passage *passage = g_new(Passage, 1);
  *passage = (Passage){.id = g_steal_pointer(&id),
                       .line = line,
                       .title = plain_text_of(heading),
                       .title_markup = markup_of_children(heading),
                       .pictures = level == 2 ? illustrations_new() : NULL,
                       .hints = g_ptr_array_new_with_free_func(g_free)};
  g_ptr_array_add(cutter->prose->passages, passage);
  g_hash_table_insert(cutter->prose->by_id, passage->id, passage);
  for (int deeper = level; deeper <= DEEPEST_HEADING; deeper++)
    cutter->open[deeper] = deeper == level ? passage : NULL;
  cutter->current = passage;
}

static bool is_comment(cmark_node *block)
{
  if (cmark_node_get_type(block) != CMARK_NODE_HTML_BLOCK)
    return false;
  g_autofree char *text = g_strstrip(g_strdup(cmark_node_get_literal(block)));
  return g_str_has_prefix(text, "<!--") && g_str_has_suffix(text, "-->");
}

static void add_illustrated_block(Cutter *cutter, GArray *pictures, cmark_node *block)
{
  Prose *prose = cutter->prose;
  guint known = pictures->len;
  g_autofree char *folder = g_path_get_dirname(prose->path);
  int lost = illustrations_take(pictures, block, folder);
  prose->lost_picture = prose->lost_picture ? prose->lost_picture : lost;
  if (pictures->len == known || cmark_node_first_child(block))
    markup_append(cutter->body, block);
  for (guint i = known; i < pictures->len; i++)
    g_array_index(pictures, Illustration, i).at = cutter->body->len;
}

static void add_block(Cutter *cutter, cmark_node *block)
{
  Passage *passage = cutter->current;
  if (!passage) {
    if (!cutter->after_heading)
      problems_add(cutter->problems, cutter->prose->path, cmark_node_get_start_line(block),
                   _("text must come after a heading, such as “# Title”"));
  } else if (cmark_node_get_type(block) == CMARK_NODE_LIST &&
             (g_str_has_suffix(passage->id, "/goal") || g_str_has_suffix(passage->id, "/write"))) {
    for (cmark_node *item = cmark_node_first_child(block); item; item = cmark_node_next(item))
      g_ptr_array_add(passage->hints, markup_of_children(item));
  } else if (passage->pictures) {
    add_illustrated_block(cutter, passage->pictures, block);
  } else {
    markup_append(cutter->body, block);
  }
}

static int count_of(const char *wanted, const char *line, size_t length)
{
  int count = 0;
  for (size_t i = 0; i < length; i++)
    count += strchr(wanted, line[i]) != NULL;
  return count;
}

/* The first limit that the text goes past, with its line; or NULL. */
static const char *excess_in(const char *text, int *line)
{
  size_t paragraph = 0;
  int signs = 0;
  int brackets = 0;
  for (*line = 1; *text; ++*line) {
    size_t length = strcspn(text, "\r\n");
    bool blank = strspn(text, " \t") == length;
    size_t hashes = strspn(text, "#");
    bool heading = hashes >= 1 && hashes <= DEEPEST_HEADING && text[hashes] == ' ';
    paragraph = blank ? 0 : heading ? length : paragraph + length;
    signs += 1 + count_of("*_`[]<>&!\\#+-.)", text, length);
    brackets += count_of("[", text, length);

    if (!blank && strspn(text, " \t>+-*0123456789.)") > WIDEST_MARGIN)
      return _("this is nested too deeply");
    if (paragraph > LONGEST_PARAGRAPH)
      return _("this paragraph is too long: part it with empty lines");
    if (signs > MOST_SIGNS || brackets > MOST_BRACKETS)
      return _("the file has too many lines, links or Markdown signs: split the lesson");
    text += length;
    text += *text == '\r';
    text += *text == '\n';
  }
  return NULL;
}

Prose *prose_parse(const char *text, const char *path, const char *language, Problems *problems)
{
  Prose *prose = g_new(Prose, 1);
  *prose = (Prose){.language = g_strdup(language),
                   .path = g_strdup(path),
                   .passages = g_ptr_array_new_with_free_func(passage_free),
                   .gaps = problems_new(),
                   .by_id = g_hash_table_new(g_str_hash, g_str_equal)};
  g_autofree char *tidy = tidy_markdown(text);
  int line = 0;
  const char *excess = excess_in(tidy, &line);
  if (excess) {
    problems_add(problems, path, line, "%s", excess);
    prose->refused = true;
    return prose;
  }

  g_autoptr(GString) body = g_string_new(NULL);
  Cutter cutter = {.prose = prose, .problems = problems, .body = body};

  cmark_node *document = cmark_parse_document(tidy, strlen(tidy), CMARK_OPT_DEFAULT);
  for (cmark_node *block = cmark_node_first_child(document); block;
       block = cmark_node_next(block)) {
    if (cmark_node_get_type(block) == CMARK_NODE_HEADING)
      start_passage(&cutter, block);
    else if (!is_comment(block))
      add_block(&cutter, block);
  }
  end_passage(&cutter);
  cmark_node_free(document);
  return prose;
}
