/* Reads the rules that a lesson brings. Nothing is compiled until it is run or checked. */
#include "edited/edited.h"
#include "i18n/i18n.h"
#include "lesson/folder.h"
#include "lesson/own-file.h"
#include "lesson/own-scene.h"

#include <string.h>

typedef struct {
  Reader *reader;
  const Lesson *lesson;
  int count;
} Search;

/* The file's name without .c, if a descriptor could use that for a new rule of this feature. */
static char *name_for(const Search *search, const Feature *feature, const char *path)
{
  Reader in_file = {.file = path, .problems = search->reader->problems};
  g_autofree char *file = g_filename_display_basename(path);
  if (g_ascii_strcasecmp(strrchr(file, '.'), ".txt") == 0)
    *strrchr(file, '.') = '\0';
  *strrchr(file, '.') = '\0';
  Node node = {.kind = NODE_TEXT, .line = 1, .text = file};
  g_autofree char *name = read_id(&in_file, &node);
  if (!name || (!g_str_equal(name, "off") && !feature_find_rule(feature, name, NULL)))
    return g_steal_pointer(&name);
  report(&in_file, &node, _("the name “%s” is taken: choose another"), name);
  return NULL;
}

/* One that cannot be read is made empty, so that the steps that name it are not blamed too. */
static const Rule *rule_from(const Lesson *lesson, const Scene *scene, int feature,
                             const char *path, Problems *problems)
{
  g_autofree char *source = read_own_code(lesson, path, problems);
  if (source && !scene_is_game(scene) && strlen(source) > MAX_RULE_BYTES) {
    problems_add(problems, path, 1, _("This is too long for a rule: the limit is %d KB."),
                 MAX_RULE_BYTES >> 10);
    g_clear_pointer(&source, g_free);
  }
  return edited_rule_from_file(scene, feature, source ? source : "", path);
}

static void read_rule_file(Search *search, int feature, const char *path)
{
  OwnScene *own = search->lesson->own;
  Reader *reader = search->reader;
  g_autofree char *name = name_for(search, &own->features[feature], path);
  if (!name)
    return;

  Rule rule = *rule_from(search->lesson, &own->scene, feature, path, reader->problems);

  rule.name = own_scene_keep(own, name);
  rule.title = read_wording(reader, NULL, own, name);
  rule.explanation = "";
  own_scene_add_rule(own, feature, rule);
}

static void read_feature_folder(Search *search, const char *folder)
{
  Problems *problems = search->reader->problems;
  g_autofree char *name = g_filename_display_basename(folder);
  g_autoptr(GError) error = NULL;
  int feature = scene_find_feature(&search->lesson->own->scene, name, &error);
  if (feature < 0) {
    problems_add(problems, folder, 1, "%s", error->message);
    return;
  }

  g_autoptr(GPtrArray) files = list_own_folder(search->lesson, folder, problems);
  for (guint i = 0; i < files->len && search->count <= MAX_OWN_RULES; i++) {
    g_autofree char *path = g_build_filename(folder, files->pdata[i], NULL);
    if (!name_is_rule(path))
      continue;
    if (++search->count > MAX_OWN_RULES)
      problems_add(problems, path, 1, _("a lesson can bring at most %d rules"), MAX_OWN_RULES);
    else
      read_rule_file(search, feature, path);
  }
}

static void read_rule_words(Reader *reader, const Node *node, OwnScene *own, Rule *rule)
{
  static const char *const keys[] = {"title", "explanation"};
  read_record(reader, node, KEYS(keys), 0);
  rule->title = read_wording(reader, node_get(node, "title"), own, rule->title);
  rule->explanation = read_wording(reader, node_get(node, "explanation"), own, "");
}

static void read_titles(Reader *reader, const Node *titles, OwnScene *own)
{
  const Scene *scene = &own->scene;
  int features = read_map(reader, titles) ? node_count(titles) : 0;
  for (int i = 0; i < features; i++) {
    const Node *entry = node_child(titles, i);
    int feature = read_feature(reader, entry->key, scene);
    int rules = read_map(reader, entry) ? node_count(entry) : 0;
    for (int j = 0; j < rules; j++) {
      const Node *name = node_child(entry, j)->key;
      const Rule *rule = read_rule(reader, name, scene, feature);
      if (rule && rule->code->run)
        report(reader, name, _("“%s” comes with Rebote, and already has its title"), rule->name);
      else if (rule)
        read_rule_words(reader, node_child(entry, j), own, (Rule *)rule);
    }
  }
}

void read_own_rules(Reader *reader, const Node *node, const Lesson *lesson)
{
  Search search = {.reader = reader, .lesson = lesson};
  g_autofree char *folder = own_rules_folder(lesson);
  g_autoptr(GPtrArray) names = list_own_folder(lesson, folder, reader->problems);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
      read_feature_folder(&search, path);
    else if (name_is_rule(path))
      problems_add(reader->problems, path, 1,
                   _("a rule goes in the folder of its feature: rules/FEATURE/NAME.c"));
  }
  read_titles(reader, node, lesson->own);
}

void step_rule_free(void *rule)
{
  edited_rule_unref(rule);
  g_free(rule);
}

static const Rule *keep_for_step(const Step *step, const Rule *rule, const char *title)
{
  Rule *kept = g_memdup2(rule, sizeof *rule);
  kept->title = title;
  kept->explanation = "";
  g_ptr_array_add(step->lesson->step_rules, kept);
  return kept;
}

const Rule *read_step_rule(Reader *reader, const Step *step, int feature, const char *file)
{
  const Scene *scene = step->machine.scene;
  g_autofree char *path = step_file(step, file);
  return keep_for_step(step, rule_from(step->lesson, scene, feature, path, reader->problems),
                       scene_feature(scene, feature)->title);
}

const Rule *borrowed_rule(const Step *step, int feature, const Rule *rule)
{
  const Scene *scene = step->machine.scene;
  return keep_for_step(step,
                       edited_rule_from_file(scene, feature, rule->code->source, rule->code->path),
                       scene_feature(scene, feature)->title);
}

const Rule *blank_rule(const Step *step, int feature)
{
  const Scene *scene = step->machine.scene;
  g_autofree char *function = g_strdelimit(g_strdup(scene_feature(scene, feature)->name), "-", '_');
  g_autofree char *source =
    step_is_whole_file(step) ? g_strdup("")
    : scene_is_game(scene)   ? g_strdup_printf("void %s(void) {}\n", function)
                           : g_strdup_printf("void %s(%s *game) {}\n", function, scene->type_name);
  return keep_for_step(step, edited_rule_from_file(scene, feature, source, NULL),
                       scene_feature(scene, feature)->title);
}

static void compile_rule(const Rule *rule, Problems *problems)
{
  GError *error = NULL;
  if (!edited_rule_check(rule, NULL, &error))
    problems_take(problems, error);
}

bool lesson_compile_rules(const Lesson *lesson, Problems *problems)
{
  guint known_problems = problems->len;
  for (int i = 0; lesson->scene && i < lesson->scene->features->count; i++)
    for (int j = 0; j < scene_feature(lesson->scene, i)->rule_count; j++)
      compile_rule(&scene_feature(lesson->scene, i)->rules[j], problems);
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    if (step->exercise || (step->bug && step_is_whole_file(step)))
      compile_rule(step->exercise ? step_right_rule(step) : step_given_rule(step), problems);
  }
  return problems->len == known_problems;
}
