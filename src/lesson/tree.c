#include "lesson/tree.h"

#include "i18n/i18n.h"

#include <string.h>
#include <yaml.h>

typedef struct {
  yaml_parser_t yaml;
  yaml_event_t event; /* the latest */
  const char *text;
  const char *file;
  GError **error;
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

static bool is_indented_with_tab(const char *text, size_t line)
{
  for (; line > 0 && strchr(text, '\n'); line--)
    text = strchr(text, '\n') + 1;
  return text[strspn(text, " ")] == '\t';
}

static bool next_event(Parser *parser)
{
  yaml_event_delete(&parser->event);
  if (yaml_parser_parse(&parser->yaml, &parser->event))
    return true;

  yaml_mark_t mark = parser->yaml.problem_mark;
  g_autofree char *cause =
    is_indented_with_tab(parser->text, mark.line)
      ? g_strdup(_("this line is indented with a tab: use spaces"))
      : g_strdup_printf(_("this is not valid YAML near column %d: check the indentation, colons, "
                          "brackets and quotes"),
                        (int)mark.column + 1);
  refuse(parser, (int)mark.line + 1, cause);
  return false;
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

/* Reads the node that starts with the latest event. */
static Node *read_node(Parser *parser, int depth)
{
  const yaml_event_t *event = &parser->event;
  if (event->type == YAML_ALIAS_EVENT)
    return refuse(parser, event_line(parser), _("aliases (*name) are not allowed: write it out"));
  if (depth > MAX_NESTING)
    return refuse(parser, event_line(parser), _("this is nested too deeply"));

  g_autoptr(Node) node = g_new0(Node, 1);
  node->line = event_line(parser);
  if (event->type == YAML_SCALAR_EVENT) {
    node->text = g_strdup((const char *)event->data.scalar.value);
    node->text_line = node->line + (event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE);
    return g_steal_pointer(&node);
  }

  node->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
  node->children = g_ptr_array_new_with_free_func((GDestroyNotify)node_free);
  while (next_event(parser)) {
    if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT)
      return g_steal_pointer(&node);
    Node *child = read_child(parser, node->kind, depth + 1);
    if (!child)
      break;
    g_ptr_array_add(node->children, child);
  }
  return NULL;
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
  Parser parser = {.text = text, .file = file, .error = error};
  yaml_parser_initialize(&parser.yaml);
  yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)text, strlen(text));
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
