#include "lesson/chapters.h"

#include "i18n/i18n.h"
#include "lesson/course-folder.h"

static void *read_file(G_GNUC_UNUSED void *data)
{
  return course_file_read("chapters.yaml");
}

static const Node *section(const char *name)
{
  static GOnce once = G_ONCE_INIT;
  return node_get(g_once(&once, read_file, NULL), name);
}

static const char *fact_about(const char *chapter, const char *key)
{
  const Node *fact = chapter ? node_get(node_get(section("chapters"), chapter), key) : NULL;
  return fact ? fact->text : NULL;
}

const char *way_name(Way way)
{
  static const char *const names[] = {[WAY_NEWCOMER] = "newcomer", [WAY_CODER] = "coder"};
  return names[way];
}

int way_place_of(Way way, const char *chapter)
{
  const Node *chapters = node_get(section("ways"), way_name(way));
  for (int i = 0; i < node_count(chapters); i++)
    if (g_strcmp0(node_child(chapters, i)->text, chapter) == 0)
      return i;
  return -1;
}

const char *chapter_title(const char *chapter)
{
  const char *title = NULL;
  Preferred preferred = languages_preferred();
  for (const char **code = preferred.codes; *code && !title; code++)
    title = fact_about(chapter, *code);
  return title;
}

int chapter_hue(const char *chapter)
{
  const char *hue = fact_about(chapter, "hue");
  return hue ? (int)g_ascii_strtoll(hue, NULL, 10) : 0;
}
