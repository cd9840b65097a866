/* YAML as a tree of nodes that know their lines. Nesting and size are limited and aliases are
 * refused, so a small file can never take long or grow large. */
#pragma once

#include "engine/error.h"

enum {
  MAX_NESTING = 16,
  MAX_NODES = 200000,
};

typedef enum {
  NODE_TEXT,
  NODE_LIST,
  NODE_MAP,
} NodeKind;

typedef struct Node Node;

struct Node {
  NodeKind kind;
  int line;
  char *text;          /* of a NODE_TEXT */
  int text_line;       /* where that starts, which for a block is the line after its | */
  GPtrArray *children; /* of Node */
  bool follows_digit;  /* it starts with the 5 of "1,5" */
  Node *key;           /* for a child of a map */
};

/* `file` is only for the error. */
Node *tree_parse(const char *text, const char *file, GError **error);
void node_free(Node *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Node, node_free)

/* A map's child, whatever the letter case of its key. NULL if absent, or if `map` is no map. */
const Node *node_get(const Node *map, const char *key);

/* A list's or a map's children. NULL has none. */
int node_count(const Node *node);
const Node *node_child(const Node *node, int index);

/* Like those, but a lone value counts as a list of one, so `plot: a` means `plot: [a]`. */
int node_item_count(const Node *node);
const Node *node_item(const Node *node, int index);
