#include "print/guide/course-words.h"

#include "i18n/i18n.h"
#include "lesson/course-folder.h"
#include "lesson/markup.h"

#include <string.h>

#define GUIDE_FILE "guide.yaml"

static void *read_file(G_GNUC_UNUSED void *data)
{
  return course_file_read(GUIDE_FILE);
}

const Node *course_table(const char *name, GError **error)
{
  static GOnce once = G_ONCE_INIT;
  const Node *table = node_get(g_once(&once, read_file, NULL), name);
  if (!table)
    fail(error, ERROR_FILE, _("%s/%s is missing or damaged: install Rebote again"), course_folder(),
         GUIDE_FILE);
  return table;
}

const char *words_of_node(const Node *node)
{
  Preferred preferred = languages_preferred();
  for (const char **code = preferred.codes; *code; code++)
    if (node_get(node, *code))
      return node_get(node, *code)->text;
  return NULL;
}

char *markup_of_markdown(const char *markdown)
{
  GString *markup = g_string_new(NULL);
  cmark_node *root = cmark_parse_document(markdown, strlen(markdown), CMARK_OPT_DEFAULT);
  markup_append(markup, root);
  cmark_node_free(root);
  return g_string_free(markup, FALSE);
}

char *markup_of_node(const Node *node)
{
  const char *words = words_of_node(node);
  return markup_of_markdown(words ? words : "");
}
