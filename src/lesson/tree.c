#include "lesson/tree.h"

#include "engine/text.h"
#include "i18n/i18n.h"
#include "lesson/tidy-yaml.h"

#include <string.h>
#include <yaml.h>

typedef struct {
  yaml_parser_t yaml;
  yaml_event_t event; /* the latest */
  const char *text;
  const char *file;
  GError **error;
  int node_count;
  int bracket_line;      /* of the outermost [ or { that is open, or 0 */
  yaml_mark_t digit_end; /* of the latest unquoted text that ended in a digit */
} Parser;

void node_free(Node *node)
{
  g_clear_pointer(&node->key, node_free);
  g_clear_pointer(&node->children, g_ptr_array_unref);
  g_free(node->text);
  g_free(node);
}

static int event_line(const Parser *parser)
{
  return (int)parser->event.start_mark.line + 1;
}

static Node *refuse(Parser *parser, int line, const char *cause)
{
  fail(parser->error, ERROR_FILE, "%s", cause);
  blame_line(parser->error, parser->file, line);
  return NULL;
}

static const char *start_of_line(const char *text, int line)
{
  for (; line > 1 && strchr(text, '\n'); line--)
    text = strchr(text, '\n') + 1;
  return text;
}

static bool is_indented_with_tab(const char *text, int line)
{
  text = start_of_line(text, line);
  return text[strspn(text, " ")] == '\t';
}

static const char *curly_quotes_advice(void)
{
  return _("this line has curly quotes, as a word processor writes them: type straight ones");
}

/* libyaml says where it gave up, which may be well after the slip that caused it. */
static void explain_syntax(Parser *parser)
{
  const yaml_parser_t *yaml = &parser->yaml;
  int line = (int)yaml->problem_mark.line + 1;
  int began = (int)yaml->context_mark.line + 1;
  bool in_quotes = g_strcmp0(yaml->context, "while scanning a quoted scalar") == 0;
  int slipped = in_quotes ? began : line;
  g_autofree char *cause = NULL;
  if (yaml->error == YAML_READER_ERROR) {
    line = line_at(parser->text, parser->text + yaml->problem_offset);
    cause = g_strdup(_("this line has an invisible control character: type the line again"));
  } else if (has_curly_quote(start_of_line(parser->text, slipped)) &&
             !is_indented_with_tab(parser->text, slipped)) {
    line = slipped;
    cause = g_strdup(curly_quotes_advice());
  } else if (in_quotes) {
    line = began;
    cause = g_strdup(_("the quotes that open on this line are not closed"));
  } else if (parser->bracket_line > 0 && parser->bracket_line < line) {
    line = parser->bracket_line;
    cause = g_strdup(_("a [ or { on this line is not closed, or a comma is missing inside it"));
  } else if (is_indented_with_tab(parser->text, line)) {
    cause = g_strdup(_("this line is indented with a tab: use spaces"));
  } else if (g_strcmp0(yaml->context, "while scanning a simple key") == 0) {
    line = began;
    cause = g_strdup(_("expected “name: value”, with a space after the colon"));
  } else {
    cause = g_strdup_printf(_("this is not valid YAML near column %d: check the indentation, "
                              "colons, brackets and quotes"),
                            (int)yaml->problem_mark.column + 1);
  }
  refuse(parser, line, cause);
}

static bool next_event(Parser *parser)
{
  yaml_event_delete(&parser->event);
  if (yaml_parser_parse(&parser->yaml, &parser->event))
    return true;
  explain_syntax(parser);
  return false;
}

/* What a comma has cut from the end of the value before this child, or NULL. In braces,
 * {a: 1,5} reads as a: 1 and then a key 5 with no value. */
static const char *cut_decimals(const Node *child)
{
  if (child->key)
    return child->key->follows_digit && g_strcmp0(child->text, "") == 0 ? child->key->text : NULL;
  return child->follows_digit ? child->text : NULL;
}

/* [1,5] is two numbers. In [1,5, 3] and in [ball.x > 1,5] the comma can only be a decimal one. */
static bool has_decimal_commas(const Node *list)
{
  for (int i = 0; i < node_count(list); i++) {
    const Node *item = node_child(list, i);
    if ((i > 0 && !item->follows_digit) || (item->text && strchr(item->text, ' ')))
      return true;
  }
  return false;
}

static void rejoin_decimals(Node *parent)
{
  if (parent->kind == NODE_LIST && !has_decimal_commas(parent))
    return;
  gsize count = 0;
  g_autofree Node **children = (Node **)g_ptr_array_steal(parent->children, &count);
  for (gsize i = 0; i < count;) {
    Node *child = children[i++];
    g_ptr_array_add(parent->children, child);
    if (!child->text || i == count || !cut_decimals(children[i]))
      continue;
    GString *text = g_string_new(child->text);
    for (; i < count && cut_decimals(children[i]); i++) {
      g_string_append(g_string_append_c(text, ','), cut_decimals(children[i]));
      node_free(children[i]);
    }
    g_free(child->text);
    child->text = g_string_free(text, FALSE);
  }
}

static bool read_scalar(Parser *parser, Node *node)
{
  const yaml_event_t *event = &parser->event;
  node->text = g_strdup((const char *)event->data.scalar.value);
  node->text_line = node->line + (event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE);
  if (event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE || node->text[0] == '\0')
    return true;
  if (!remove_curly_quotes(node->text)) {
    refuse(parser, node->line, curly_quotes_advice());
    return false;
  }
  node->follows_digit = g_ascii_isdigit(node->text[0]) &&
                        event->start_mark.line == parser->digit_end.line &&
                        event->start_mark.index == parser->digit_end.index + 1;
  if (node->text[0] != '\0' && g_ascii_isdigit(node->text[strlen(node->text) - 1]))
    parser->digit_end = event->end_mark;
  return true;
}

static Node *read_node(Parser *parser, int depth);

static Node *read_child(Parser *parser, NodeKind parent, int depth)
{
  g_autoptr(Node) first = read_node(parser, depth);
  if (!first || parent == NODE_LIST)
    return g_steal_pointer(&first);
  if (first->kind != NODE_TEXT)
    return refuse(parser, first->line, _("a key must be a plain word"));

  Node *value = next_event(parser) ? read_node(parser, depth) : NULL;
  if (value)
    value->key = g_steal_pointer(&first);
  return value;
}

static bool read_children(Parser *parser, Node *node, int depth)
{
  const yaml_event_t *event = &parser->event;
  node->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
  node->children = g_ptr_array_new_with_free_func((GDestroyNotify)node_free);
  bool bracketed = node->kind == NODE_MAP
                     ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                     : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
  int outer_bracket_line = parser->bracket_line;
  if (bracketed && outer_bracket_line == 0)
    parser->bracket_line = node->line;

  while (next_event(parser)) {
    if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
      parser->bracket_line = outer_bracket_line;
      rejoin_decimals(node);
      return true;
    }
    Node *child = read_child(parser, node->kind, depth + 1);
    if (!child)
      break;
    g_ptr_array_add(node->children, child);
  }
  return false;
}

/* Reads the node that starts with the latest event. */
static Node *read_node(Parser *parser, int depth)
{
  if (parser->event.type == YAML_ALIAS_EVENT)
    return refuse(parser, event_line(parser), _("aliases (*name) are not allowed: write it out"));
  if (depth > MAX_NESTING)
    return refuse(parser, event_line(parser), _("this is nested too deeply"));
  if (++parser->node_count > MAX_NODES)
    return refuse(parser, event_line(parser), _("the file has too many values: split the lesson"));

  g_autoptr(Node) node = g_new0(Node, 1);
  node->line = event_line(parser);
  bool read = parser->event.type == YAML_SCALAR_EVENT ? read_scalar(parser, node)
                                                      : read_children(parser, node, depth);
  return read ? g_steal_pointer(&node) : NULL;
}

static Node *read_document(Parser *parser)
{
  g_autoptr(Node) root = NULL;
  while (next_event(parser)) {
    switch (parser->event.type) {
    case YAML_STREAM_END_EVENT:
      return root ? g_steal_pointer(&root) : refuse(parser, 1, _("the file is empty"));
    case YAML_STREAM_START_EVENT:
    case YAML_DOCUMENT_START_EVENT:
    case YAML_DOCUMENT_END_EVENT:
      break;
    default:
      if (root)
        return refuse(parser, event_line(parser), _("only one YAML document is allowed"));
      root = read_node(parser, 0);
      if (!root)
        return NULL;
    }
  }
  return NULL;
}

Node *tree_parse(const char *text, const char *file, GError **error)
{
  g_autofree char *tidy = tidy_yaml(text);
  Parser parser = {.text = tidy, .file = file, .error = error};
  /* Like an alias, a tag's definition is copied wherever it is used. */
  const char *tag = strstr(text, "%TAG");
  if (tag)
    return refuse(&parser, line_at(text, tag), _("YAML tags are not allowed"));

  yaml_parser_initialize(&parser.yaml);
  yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)tidy, strlen(tidy));
  Node *root = read_document(&parser);
  yaml_event_delete(&parser.event);
  yaml_parser_delete(&parser.yaml);
  return root;
}

const Node *node_get(const Node *map, const char *key)
{
  for (int i = 0; i < node_count(map) && map->kind == NODE_MAP; i++)
    if (g_ascii_strcasecmp(node_child(map, i)->key->text, key) == 0)
      return node_child(map, i);
  return NULL;
}

int node_count(const Node *node)
{
  return node && node->children ? (int)node->children->len : 0;
}

const Node *node_child(const Node *node, int index)
{
  return node->children->pdata[index];
}

int node_item_count(const Node *node)
{
  return node && node->kind != NODE_LIST ? 1 : node_count(node);
}

const Node *node_item(const Node *node, int index)
{
  return node->kind == NODE_LIST ? node_child(node, index) : node;
}
