#include "print/guide/document.h"

#include "lesson/markup.h"
#include "print/paper.h"

#include <string.h>

enum {
  LONGEST_UNBROKEN_TABLE = 4,
};

typedef struct {
  BlockKind kind;
  GStrv cells; /* only a table and its rows have more than one */
  const double *shares;
} Block;

struct Document {
  char *name;
  GArray *blocks;
};

static void block_clear(void *block)
{
  g_strfreev(((Block *)block)->cells);
}

Document *document_new(const char *name)
{
  Document *document = g_new(Document, 1);
  *document =
    (Document){.name = g_strdup(name), .blocks = g_array_new(FALSE, FALSE, sizeof(Block))};
  g_array_set_clear_func(document->blocks, block_clear);
  return document;
}

void document_free(Document *document)
{
  g_array_unref(document->blocks);
  g_free(document->name);
  g_free(document);
}

static const Block *block_at(const Document *document, guint index)
{
  return index < document->blocks->len ? &g_array_index(document->blocks, Block, index) : NULL;
}

static void append(Document *document, BlockKind kind, const double *shares,
                   const char *const *cells)
{
  Block block = {.kind = kind, .cells = g_strdupv((GStrv)cells), .shares = shares};
  g_array_append_val(document->blocks, block);
}

void document_add(Document *document, BlockKind kind, const char *markup)
{
  if (markup[0])
    append(document, kind, NULL, CELLS(markup));
}

void document_print(Document *document, BlockKind kind, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  document_add(document, kind, markup);
}

void document_table(Document *document, const double *shares, const char *const *headings)
{
  append(document, BLOCK_TABLE, shares, headings);
}

void document_row(Document *document, const char *const *cells)
{
  append(document, BLOCK_ROW, block_at(document, document->blocks->len - 1)->shares, cells);
}

static bool is_a_row(const Document *document, guint index)
{
  return block_at(document, index) && block_at(document, index)->kind == BLOCK_ROW;
}

static bool is_an_empty_table(const Document *document, guint index)
{
  return block_at(document, index)->kind == BLOCK_TABLE && !is_a_row(document, index + 1);
}

/* A list's items are paragraphs in markup, and would stand too far apart. */
static GString *with_tight_lists(const char *markup)
{
  g_autoptr(GRegex) item =
    g_regex_new("^((?:•|\\d+\\.) .*\\n)\\n(?=• |\\d+\\. )", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *tight = g_regex_replace(item, markup, -1, 0, "\\1", 0, NULL);
  return g_string_new(tight);
}

static GString *markdown_of(const char *markup)
{
  g_autofree char *unlinked = markup_without_links(markup);
  g_autofree char *markdown = markup_to_markdown(unlinked);
  return with_tight_lists(markdown);
}

static void append_row(GString *text, const Block *block)
{
  for (char **cell = block->cells; *cell; cell++) {
    g_autoptr(GString) words = markdown_of(*cell);
    g_string_replace(words, "|", "\\|", 0);
    g_string_replace(words, "\n", "<br>", 0);
    g_string_append_printf(text, "| %s ", words->str);
  }
  g_string_append(text, "|\n");
  for (char **cell = block->cells; *cell && block->kind == BLOCK_TABLE; cell++)
    g_string_append(text, cell[1] ? "|---" : "|---|\n");
}

char *document_as_markdown(const Document *document)
{
  const char *marks[] = {
    [BLOCK_TITLE] = "# ", [BLOCK_CHAPTER] = "## ", [BLOCK_SECTION] = "## ", [BLOCK_TEXT] = ""};
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < document->blocks->len; i++) {
    const Block *block = block_at(document, i);
    if (is_an_empty_table(document, i))
      continue;
    g_string_append(text, i > 0 && block->kind != BLOCK_ROW ? "\n" : "");
    if (block->kind == BLOCK_TABLE || block->kind == BLOCK_ROW) {
      append_row(text, block);
      continue;
    }
    if (block->kind == BLOCK_CHAPTER)
      marks[BLOCK_SECTION] = "### ";
    g_autoptr(GString) words = markdown_of(block->cells[0]);
    g_string_prepend_c(words, '\n');
    g_string_replace(words, "\n• ", "\n- ", 0);
    g_string_append_printf(text, "%s%s\n", marks[block->kind], words->str + 1);
  }
  return g_string_free(text, FALSE);
}

/* Blocks that belong on one page: headings, with the first thing under them. */
typedef struct {
  const Document *document;
  guint first, last;
} Group;

static void write_headings(Paper *paper, const Block *table)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **cell = table->cells; *cell; cell++) {
    g_autofree char *bold = g_strconcat("<b>", *cell, "</b>", NULL);
    g_strv_builder_add(builder, bold);
  }
  g_auto(GStrv) headings = g_strv_builder_end(builder);
  paper_row(paper, table->shares, (const char *const *)headings);
}

static void write_block(Paper *paper, const Document *document, guint index)
{
  static const Style styles[] = {[BLOCK_TITLE] = STYLE_TITLE,
                                 [BLOCK_CHAPTER] = STYLE_TITLE,
                                 [BLOCK_SECTION] = STYLE_HEADING,
                                 [BLOCK_TEXT] = STYLE_BODY};
  const Block *block = block_at(document, index);
  if (block->kind == BLOCK_ROW) {
    paper_row(paper, block->shares, (const char *const *)block->cells);
  } else if (block->kind != BLOCK_TABLE) {
    g_autoptr(GString) text = with_tight_lists(block->cells[0]);
    paper_write(paper, styles[block->kind], text->str);
  } else if (!is_an_empty_table(document, index)) {
    write_headings(paper, block);
  }
  if (block->kind == BLOCK_ROW && !is_a_row(document, index + 1))
    paper_space(paper);
}

static void write_group(Paper *paper, const void *data)
{
  const Group *group = data;
  for (guint i = group->first; i <= group->last; i++)
    write_block(paper, group->document, i);
}

static bool leads_on(const Document *document, guint index)
{
  const Block *next = block_at(document, index + 1);
  BlockKind kind = block_at(document, index)->kind;
  return next && next->kind != BLOCK_CHAPTER && kind != BLOCK_TEXT && kind != BLOCK_ROW;
}

static Group group_from(const Document *document, guint first)
{
  Group group = {.document = document, .first = first, .last = first};
  while (leads_on(document, group.last))
    group.last++;
  bool opens_a_table = group.last > first && is_a_row(document, group.last);
  if (opens_a_table) {
    guint end = group.last;
    while (is_a_row(document, end + 1))
      end++;
    group.last = end - group.last < LONGEST_UNBROKEN_TABLE ? end : group.last;
  }
  return group;
}

/* Returns its title, which the pages after its first then carry. */
static char *start_chapter(Paper *paper, const Block *chapter)
{
  char *title = NULL;
  g_autofree char *unlinked = markup_without_links(chapter->cells[0]);
  pango_parse_markup(unlinked, -1, 0, NULL, &title, NULL, NULL);
  paper_set_topic(paper, NULL);
  paper_turn(paper);
  paper_set_topic(paper, title);
  return title;
}

bool document_save_pdf(const Document *document, const char *path, GError **error)
{
  g_autoptr(Paper) paper = paper_new(document->name);
  g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
  for (guint first = 0; first < document->blocks->len;) {
    Group group = group_from(document, first);
    if (block_at(document, first)->kind == BLOCK_CHAPTER)
      g_ptr_array_add(titles, start_chapter(paper, block_at(document, first)));
    paper_keep_together(paper, write_group, &group);
    first = group.last + 1;
  }
  return paper_save(paper, path, error);
}
