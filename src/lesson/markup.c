#include "lesson/markup.h"

#include <stdbool.h>

typedef struct {
  GString *markup;
  /* How many of each are open. Only the outermost writes tags, so tags never nest deeply. */
  int bold, italic, links;
  int item_number;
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
  bool first = !cmark_node_previous(item);
  writer->item_number = first ? cmark_node_get_list_start(list) : writer->item_number + 1;
  start_block(writer);
  if (cmark_node_get_list_type(list) == CMARK_ORDERED_LIST)
    g_string_append_printf(writer->markup, "%d. ", writer->item_number);
  else
    g_string_append(writer->markup, "• ");
  writer->at_item_start = true;
}

static void write_link(Writer *writer, const char *address, bool entering)
{
  const char *scheme = g_uri_peek_scheme(address);
  bool on_the_web = g_strcmp0(scheme, "http") == 0 || g_strcmp0(scheme, "https") == 0;
  if (!on_the_web || !is_outermost(&writer->links, entering))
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
    append_escaped(markup, "<span font_family=\"Monospace\" size=\"90%\" allow_breaks=\"false\">",
                   cmark_node_get_literal(node), "</span>");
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
  GString *text = g_string_new(NULL);
  cmark_iter *walk = cmark_iter_new(node);
  while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
    const char *literal = cmark_node_get_literal(cmark_iter_get_node(walk));
    g_string_append(text, literal ? literal : "");
  }
  cmark_iter_free(walk);
  return g_strdelimit(g_string_free(text, FALSE), "\t", ' ');
}
