#include "lesson/illustration.h"

#include "lesson/text-file.h"

#include <glib/gstdio.h>

bool name_is_picture(const char *name)
{
  return g_regex_match_simple("\\.(png|jpe?g)$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void illustration_clear(void *data)
{
  Illustration *illustration = data;
  g_free(illustration->path);
  g_free(illustration->words);
}

GArray *illustrations_new(void)
{
  GArray *illustrations = g_array_new(FALSE, FALSE, sizeof(Illustration));
  g_array_set_clear_func(illustrations, illustration_clear);
  return illustrations;
}

/* A lesson may come from a stranger, so nothing may lead out of its folder. */
static char *find_file(const char *folder, const char *address)
{
  g_autofree char *name = g_uri_unescape_string(address, NULL);
  g_auto(GStrv) parts = g_strsplit_set(name ? name : address, "/\\", -1);
  g_autofree char *path = g_strdup(folder);
  for (char **part = parts; *part; part++) {
    if (g_str_equal(*part, "."))
      continue;
    g_autofree char *above = g_steal_pointer(&path);
    path = path_in_any_case(above, *part);
    if (**part == '\0' || **part == '.' || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
      return NULL;
  }
  GStatBuf facts;
  bool is_fit = name_is_picture(path) && g_stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
                facts.st_size <= MAX_PICTURE_FILE;
  return is_fit ? g_steal_pointer(&path) : NULL;
}

int illustrations_take(GArray *illustrations, cmark_node *block, const char *folder)
{
  int unusable = 0;
  cmark_iter *walk = cmark_iter_new(block);
  for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
    cmark_node *node = cmark_iter_get_node(walk);
    if (event != CMARK_EVENT_EXIT || cmark_node_get_type(node) != CMARK_NODE_IMAGE)
      continue;
    Illustration found = {.path = find_file(folder, cmark_node_get_url(node))};
    if (!found.path) {
      unusable = unusable ? unusable : cmark_node_get_start_line(block);
      continue;
    }
    found.words = plain_text_of(node);
    g_array_append_val(illustrations, found);
    cmark_node_free(node);
  }
  cmark_iter_free(walk);
  return unusable;
}
