/* Reads a lesson's folder: lesson.yaml, a Markdown file for each language, and any rules. */
#include "game/scene.h"
#include "game/translation.h"
#include "i18n/i18n.h"
#include "lesson/chapters.h"
#include "lesson/check-settings.h"
#include "lesson/coverage.h"
#include "lesson/folder.h"
#include "lesson/library.h"
#include "lesson/own-file.h"
#include "lesson/own-scene.h"
#include "lesson/read-step.h"

#include <string.h>

enum {
  FORMAT = 1,
  DEFAULT_ORDER = 100000,
  MAX_NEEDS = 16,
  MAX_LANGUAGES = 8,
};

static GArray *read_lesson_settings(Reader *reader, const Node *root, const Lesson *lesson)
{
  GArray *settings = g_array_new(FALSE, FALSE, sizeof(Setting));
  if (node_get(root, "set") && !node_get(root, "scene"))
    report(reader, node_get(root, "set")->key, _("“%s” is missing"), "scene");
  if (!lesson->scene)
    return settings;
  /* Which quantities follow others varies by step, so it is not held against these. */
  Scene any_step = *lesson->scene;
  any_step.leader = NULL;
  read_settings(reader, node_get(root, "set"), &(Machine){.scene = &any_step}, settings);
  return settings;
}

static void read_steps(Reader *reader, const Node *root, Lesson *lesson)
{
  const Node *steps = node_get(root, "steps");
  if (steps->kind != NODE_LIST || node_count(steps) == 0 || node_count(steps) > MAX_STEPS) {
    report(reader, steps, _("“steps” must be a list of from 1 to %d steps"), MAX_STEPS);
    return;
  }

  g_autoptr(GArray) settings = read_lesson_settings(reader, root, lesson);
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  for (int i = 0; i < node_count(steps); i++) {
    Step *step = read_step(reader, node_child(steps, i), lesson, settings);
    if (!step)
      continue;
    g_ptr_array_add(lesson->steps, step);
    if (step_is_whole_file(step))
      game_scene_put_notes_away(step->machine.scene);
    if (!g_hash_table_add(ids, step->id))
      report(reader, node_child(steps, i), _("there is already a step called “%s”"), step->id);
  }
  if (lesson->scene)
    check_lesson_settings(reader, node_get(root, "set"), lesson);
  if (lesson->scene && scene_is_game(lesson->scene))
    game_scene_put_notes_away(lesson->scene);
}

static void read_picture(Reader *reader, const Node *node, Lesson *lesson)
{
  static const char *const keys[] = {"step", "ticks", "frame"};
  lesson->picture_step = lesson_step_count(lesson) - 1;
  lesson->picture_ticks = 30;
  if (!read_record(reader, node, KEYS(keys), 1))
    return;

  const char *id = read_text(reader, node_get(node, "step"));
  GError *error = NULL;
  const Step *step = id ? lesson_find_step(lesson, id, &error) : NULL;
  report_error(reader, node, &error);
  lesson->picture_step = step ? step->index : 0;
  lesson->picture_ticks = read_whole(reader, node_get(node, "ticks"), 0, 10000, 30);
  lesson->picture_frame = read_area(reader, node_get(node, "frame"));
}

/* These are looked up to show their titles, so a path would read outside the lesson's folder. */
static void read_needs(Reader *reader, const Node *node, Lesson *lesson)
{
  if (node_item_count(node) > MAX_NEEDS)
    report(reader, node, _("a lesson can build on at most %d others"), MAX_NEEDS);
  for (int i = 0; i < MIN(node_item_count(node), MAX_NEEDS); i++) {
    const char *id = read_text(reader, node_item(node, i));
    if (id && (name_is_path(id) || strpbrk(id, "/\\")))
      report(reader, node_item(node, i), _("expected a lesson's id, not the path “%s”"), id);
    else if (id)
      g_ptr_array_add(lesson->needs, g_strdup(id));
  }
}

static void load_translation(Lesson *lesson, const char *language, Problems *problems)
{
  g_autofree char *path = own_translation_path(lesson, language);
  g_autofree char *words =
    g_file_test(path, G_FILE_TEST_EXISTS) ? read_own_file(lesson, path, problems) : NULL;
  GError *error = NULL;
  lesson->translation = words ? translation_read(words, path, &error) : NULL;
  if (error)
    problems_take(problems, error);
}

static void read_descriptor(Reader *reader, const Node *root, Lesson *lesson)
{
  static const char *const keys[] = {"format",     "steps", "scene",   "project", "features",
                                     "quantities", "body",  "shapes",  "order",   "chapter",
                                     "minutes",    "needs", "picture", "set",     "sliders",
                                     "rules",      "hue",   "starter"};
  const Node *format = node_get(root, "format");
  if (read_whole(reader, format, 1, G_MAXINT, FORMAT) > FORMAT) {
    report(reader, format, _("this lesson is for a newer Rebote, which reads format %s"),
           format->text);
    return;
  }
  if (!read_record(reader, root, KEYS(keys), 2))
    return;

  lesson->order = read_whole(reader, node_get(root, "order"), 0, G_MAXINT, DEFAULT_ORDER);
  lesson->minutes = read_whole(reader, node_get(root, "minutes"), 1, 600, 0);
  lesson->chapter = read_id(reader, node_get(root, "chapter"));
  lesson->hue = read_whole(reader, node_get(root, "hue"), 1, 360, chapter_hue(lesson->chapter));
  read_needs(reader, node_get(root, "needs"), lesson);
  const Node *starter = node_get(root, "starter");
  lesson->starter = read_id(reader, starter);
  lesson->starter_line = starter ? starter->line : 0;

  lesson->is_project = read_truth(reader, node_get(root, "project"), false);
  lesson->has_games = descriptor_has_games(root);
  lesson->has_game_file = names_a_game(root);
  lesson->is_outline &= lesson->has_games;
  if (!lesson->has_games && !node_get(root, "scene")) {
    report(reader, root, _("“%s” is missing"), "scene");
    return;
  }
  if (!lesson->is_outline)
    read_lesson_scene(reader, root, lesson);
  if (lesson->scene || lesson->has_games) {
    read_steps(reader, root, lesson);
    read_picture(reader, node_get(root, "picture"), lesson);
  }
}

static void load_descriptor(Lesson *lesson, Problems *problems)
{
  g_autofree char *text = read_own_file(lesson, lesson->descriptor, problems);
  GError *error = NULL;
  g_autoptr(Node) root = text ? tree_parse(text, lesson->descriptor, &error) : NULL;
  if (error)
    problems_take(problems, error);
  if (root)
    read_descriptor(&(Reader){.file = lesson->descriptor, .problems = problems, .root = root}, root,
                    lesson);
}

static void load_prose(Lesson *lesson, const char *path, const char *language, Problems *problems)
{
  const Prose *earlier = lesson_prose_in(lesson, language);
  if (earlier) {
    problems_add(problems, path, 1, _("%s is in this language too: keep only one"), earlier->path);
    return;
  }

  g_autofree char *text = read_own_file(lesson, path, problems);
  if (!text)
    return;
  g_ptr_array_add(lesson->proses, prose_parse(text, path, language, problems));
}

/* A language would be missing with no word, though its author has written it. */
static int report_unread_texts(const Lesson *lesson, const char *folder, const GPtrArray *names,
                               Problems *problems)
{
  int count = 0;
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *read_as = language_of_file(names->pdata[i]);
    const char *meant = read_as ? NULL : language_meant_by(names->pdata[i]);
    if (!meant || lesson_prose_in(lesson, meant))
      continue;
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    g_autofree char *right_name = g_strconcat(meant, ".md", NULL);
    report_misnamed(problems, path, right_name);
    count++;
  }
  return count;
}

static void load_proses(Lesson *lesson, const char *folder, Problems *problems)
{
  g_autoptr(GPtrArray) names = list_own_folder(lesson, folder, problems);
  int languages = 0;
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    g_autofree char *language = language_of_file(names->pdata[i]);
    if (language && ++languages <= MAX_LANGUAGES)
      load_prose(lesson, path, language, problems);
  }
  for (guint i = 0; lesson_step_count(lesson) > 0 && i < lesson->proses->len; i++)
    check_coverage(lesson, lesson->proses->pdata[i], problems);
  int unread = report_unread_texts(lesson, folder, names, problems);
  if (languages > MAX_LANGUAGES)
    problems_add(problems, lesson->descriptor, 1, _("a lesson can be in at most %d languages"),
                 MAX_LANGUAGES);
  if (languages + unread == 0 && (lesson->scene || lesson->has_games))
    problems_add(problems, lesson->descriptor, 1,
                 _("the lesson has no text: write en.md or es.md beside this file"));
}

static Lesson *load(const char *folder, const char *language, bool may_outline, Problems *problems)
{
  g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
  g_autoptr(Lesson) lesson = g_atomic_rc_box_new0(Lesson);
  lesson->id = g_filename_display_basename(absolute);
  lesson->folder = g_strdup(folder);
  lesson->descriptor = folder_descriptor(folder);
  lesson->read_in = g_intern_string(reading_language());
  lesson->in_full = g_ptr_array_new_with_free_func((GDestroyNotify)lesson_unref);
  g_mutex_init(&lesson->lock);
  lesson->is_outline = may_outline;
  lesson->step_games = g_ptr_array_new_with_free_func((GDestroyNotify)own_scene_free);
  lesson->step_rules = g_ptr_array_new_with_free_func(step_rule_free);
  lesson->needs = g_ptr_array_new_with_free_func(g_free);
  lesson->steps = g_ptr_array_new_with_free_func((GDestroyNotify)step_free);
  lesson->proses = g_ptr_array_new_with_free_func((GDestroyNotify)prose_free);

  guint known_problems = problems->len;
  g_autofree char *files = g_path_get_dirname(lesson->descriptor);
  if (language)
    load_translation(lesson, language, problems);
  if (folder_check_descriptor(files, problems))
    load_descriptor(lesson, problems);
  load_proses(lesson, files, problems);
  return problems->len == known_problems ? g_steal_pointer(&lesson) : NULL;
}

Lesson *lesson_load_in(const char *folder, const char *language, Problems *problems)
{
  return load(folder, language, false, problems);
}

Lesson *lesson_load(const char *folder, Problems *problems)
{
  return load(folder, folder_language(folder), false, problems);
}

Lesson *lesson_outline(const char *folder, Problems *problems)
{
  return load(folder, folder_language(folder), true, problems);
}
