#include "play/words/helpers.h"

#include "edited/headers.h"

/* Calls with the name and the text of each. */
typedef void (*Visitor)(const char *name, const char *source, void *data);

static void visit_header(const char *header, Visitor visit, void *data)
{
  g_autoptr(GRegex) function = g_regex_new("^static inline ([^(]*\\b(\\w+)\\(.*?^})",
                                           G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(function, header, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *source = g_match_info_fetch(match, 1);
    g_autofree char *name = g_match_info_fetch(match, 2);
    visit(name, source, data);
  }
}

static void visit_helpers(const Scene *scene, Visitor visit, void *data)
{
  visit_header(prelude_text, visit, data);
  for (const SceneHeader *header = scene_headers; header->scene; header++)
    if (g_str_equal(header->scene, scene->name))
      visit_header(header->text, visit, data);
}

typedef struct {
  const char *name;
  char *source;
} Search;

static void keep_if_sought(const char *name, const char *source, void *data)
{
  Search *search = data;
  if (!search->source && g_str_equal(name, search->name))
    search->source = g_strdup(source);
}

char *helper_source(const Scene *scene, const char *name)
{
  Search search = {.name = name};
  visit_helpers(scene, keep_if_sought, &search);
  return search.source;
}

static void add_name(const char *name, G_GNUC_UNUSED const char *source, void *names)
{
  g_strv_builder_add(names, name);
}

GStrv helper_names(const Scene *scene)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  visit_helpers(scene, add_name, names);
  return g_strv_builder_end(names);
}
