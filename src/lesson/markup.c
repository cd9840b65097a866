#include "lesson/markup.h"

#include "engine/text.h"

#include <stdbool.h>
#include <string.h>

enum {
  LONGEST_ADDRESS = 1000,
  /* The text of an ordinary step is one piece. */
  SHORTEST_PIECE = 2000,
};

/* A letter in another font still reads as a word, and in Spanish `y` is "and". The tint is
 * translucent, to suit a light page, a dark one and paper. */
static const char INLINE_CODE[] = "<span font_family=\"Monospace\" size=\"90%\" weight=\"bold\" "
                                  "background=\"#7f8fb0\" bgalpha=\"28%\" allow_breaks=\"false\">";

typedef struct {
  GString *markup;
  /* How many of each are open. Only the outermost writes tags, so tags never nest deeply. */
  int bold, italic, links;
  bool at_item_start;
} Writer;

static void append_escaped(GString *markup, const char *before, const char *text, const char *after)
{
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_string_append(g_string_append(g_string_append(markup, before), escaped), after);
}

static bool is_outermost(int *open, bool entering)
{
  *open += entering ? 1 : -1;
  return *open == (entering ? 1 : 0);
}

static void start_block(Writer *writer)
{
  if (writer->markup->len > 0 && !writer->at_item_start)
    g_string_append(writer->markup, "\n\n");
  writer->at_item_start = false;
}

static void start_item(Writer *writer, cmark_node *item)
{
  cmark_node *list = cmark_node_parent(item);
  int number = cmark_node_get_list_start(list);
  cmark_node_set_list_start(list, number + 1);
  start_block(writer);
  if (cmark_node_get_list_type(list) == CMARK_ORDERED_LIST)
    g_string_append_printf(writer->markup, "%d. ", number);
  else
    g_string_append(writer->markup, "• ");
  writer->at_item_start = true;
}

static void write_link(Writer *writer, const char *address, bool entering)
{
  const char *scheme = g_uri_peek_scheme(address);
  bool on_the_web = g_strcmp0(scheme, "http") == 0 || g_strcmp0(scheme, "https") == 0;
  if (!(on_the_web || g_str_has_prefix(address, STEP_LINK)) || strlen(address) > LONGEST_ADDRESS ||
      !is_outermost(&writer->links, entering))
    return;
  if (entering)
    append_escaped(writer->markup, "<a href=\"", address, "\">");
  else
    g_string_append(writer->markup, "</a>");
}

static void write_block_of_text(Writer *writer, cmark_node *node, const char *open,
                                const char *close)
{
  g_autofree char *text = g_strchomp(g_strdup(cmark_node_get_literal(node)));
  start_block(writer);
  append_escaped(writer->markup, open, text, close);
}

static void write_node(Writer *writer, cmark_node *node, bool entering)
{
  GString *markup = writer->markup;
  switch (cmark_node_get_type(node)) {
  case CMARK_NODE_PARAGRAPH:
  case CMARK_NODE_HEADING:
    if (entering)
      start_block(writer);
    break;
  case CMARK_NODE_ITEM:
    if (entering)
      start_item(writer, node);
    break;
  case CMARK_NODE_CODE_BLOCK:
    write_block_of_text(writer, node, "<tt><small>", "</small></tt>");
    break;
  case CMARK_NODE_HTML_BLOCK:
    write_block_of_text(writer, node, "", "");
    break;
  case CMARK_NODE_CODE:
    append_escaped(markup, INLINE_CODE, cmark_node_get_literal(node), "</span>");
    break;
  case CMARK_NODE_TEXT:
  case CMARK_NODE_HTML_INLINE:
    append_escaped(markup, "", cmark_node_get_literal(node), "");
    break;
  case CMARK_NODE_SOFTBREAK:
  case CMARK_NODE_LINEBREAK:
    /* Two spaces at the end of a line cannot be seen, so they must not change the result. */
    g_string_append_c(markup, ' ');
    break;
  case CMARK_NODE_STRONG:
    if (is_outermost(&writer->bold, entering))
      g_string_append(markup, entering ? "<b>" : "</b>");
    break;
  case CMARK_NODE_EMPH:
    if (is_outermost(&writer->italic, entering))
      g_string_append(markup, entering ? "<i>" : "</i>");
    break;
  case CMARK_NODE_LINK:
    write_link(writer, cmark_node_get_url(node), entering);
    break;
  default:
    break;
  }
}

void markup_append(GString *markup, cmark_node *node)
{
  Writer writer = {.markup = markup};
  cmark_iter *walk = cmark_iter_new(node);
  for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;)
    write_node(&writer, cmark_iter_get_node(walk), event == CMARK_EVENT_ENTER);
  cmark_iter_free(walk);
}

char *plain_text_of(cmark_node *node)
{
  g_autoptr(GString) text = g_string_new(NULL);
  cmark_iter *walk = cmark_iter_new(node);
  while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
    cmark_node *piece = cmark_iter_get_node(walk);
    if (cmark_node_get_type(piece) == CMARK_NODE_SOFTBREAK)
      g_string_append_c(text, ' ');
    const char *literal = cmark_node_get_literal(piece);
    g_string_append(text, literal ? literal : "");
  }
  cmark_iter_free(walk);
  return printable(text->str);
}

static void append_address(GString *plain, const char *address)
{
  address += strncmp(address, STEP_LINK, strlen(STEP_LINK)) == 0 ? strlen(STEP_LINK) : 0;
  g_string_append_printf(plain, " (%.*s)", (int)strcspn(address, "\""), address);
}

char *markup_without_links(const char *markup)
{
  static const char opening[] = "<a href=\"";
  GString *plain = g_string_new(NULL);
  const char *address = "";
  while (*markup) {
    size_t length = *markup == '<' ? strcspn(markup, ">") + 1 : strcspn(markup, "<");
    if (strncmp(markup, opening, strlen(opening)) == 0)
      address = markup + strlen(opening);
    else if (strncmp(markup, "</a>", strlen("</a>")) == 0)
      append_address(plain, address);
    else
      g_string_append_len(plain, markup, (gssize)length);
    markup += length;
  }
  return g_string_free(plain, FALSE);
}

GStrv markup_step_links(const char *markup)
{
  static const char opening[] = "<a href=\"" STEP_LINK;
  g_autoptr(GStrvBuilder) addresses = g_strv_builder_new();
  while ((markup = strstr(markup, opening))) {
    markup += strlen(opening);
    g_autofree char *address = g_strndup(markup, strcspn(markup, "\""));
    g_strv_builder_add(addresses, address);
  }
  return g_strv_builder_end(addresses);
}

/* Each of `open` points at an opening tag, such as <span size="90%">. */
static void close_tags(GString *piece, const GPtrArray *open)
{
  for (guint i = open->len; i-- > 0;) {
    const char *name = (const char *)open->pdata[i] + 1;
    g_string_append_printf(piece, "</%.*s>", (int)strcspn(name, " >"), name);
  }
}

static void open_tags(GString *piece, const GPtrArray *open)
{
  for (guint i = 0; i < open->len; i++)
    g_string_append_len(piece, open->pdata[i], (gssize)strcspn(open->pdata[i], ">") + 1);
}

GStrv markup_in_pieces(const char *markup)
{
  g_autoptr(GStrvBuilder) pieces = g_strv_builder_new();
  g_autoptr(GString) piece = g_string_new(NULL);
  g_autoptr(GPtrArray) open = g_ptr_array_new();
  for (const char *next = markup; *next; next++) {
    if (next[0] == '<' && next[1] == '/')
      g_ptr_array_set_size(open, (int)open->len - 1);
    else if (next[0] == '<')
      g_ptr_array_add(open, (void *)next);

    if (piece->len < SHORTEST_PIECE || next[0] != '\n' || next[1] != '\n') {
      g_string_append_c(piece, *next);
      continue;
    }
    close_tags(piece, open);
    g_strv_builder_add(pieces, piece->str);
    open_tags(g_string_truncate(piece, 0), open);
    next++;
  }
  g_strv_builder_add(pieces, piece->str);
  return g_strv_builder_end(pieces);
}

static void write_sign(G_GNUC_UNUSED GMarkupParseContext *context, const char *tag, void *markdown,
                       G_GNUC_UNUSED GError **error)
{
  g_string_append(markdown, g_str_equal(tag, "b") ? "**" : g_str_equal(tag, "i") ? "*" : "");
  g_string_append(markdown, g_str_equal(tag, "span") ? "`" : "");
}

static void write_opening_sign(GMarkupParseContext *context, const char *tag,
                               G_GNUC_UNUSED const char **names, G_GNUC_UNUSED const char **values,
                               void *markdown, GError **error)
{
  write_sign(context, tag, markdown, error);
}

static void write_words(GMarkupParseContext *context, const char *text, gsize length,
                        void *markdown, G_GNUC_UNUSED GError **error)
{
  bool in_code = g_str_equal(g_markup_parse_context_get_element(context), "span");
  for (gsize i = 0; i < length; i++) {
    if (!in_code && strchr("\\`*_<[", text[i]))
      g_string_append_c(markdown, '\\');
    g_string_append_c(markdown, text[i]);
  }
}

char *markup_to_markdown(const char *markup)
{
  static const GMarkupParser parser = {
    .start_element = write_opening_sign, .end_element = write_sign, .text = write_words};
  GString *markdown = g_string_new(NULL);
  g_autofree char *whole = g_strconcat("<markup>", markup, "</markup>", NULL);
  g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, markdown, NULL);
  g_markup_parse_context_parse(context, whole, -1, NULL);
  return g_string_free(markdown, FALSE);
}
