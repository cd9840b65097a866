/* Finds what a lesson and each of its steps play: a built-in scene, the lesson's game file, or a
 * game of the step's own. */
#include "game/scene.h"
#include "i18n/i18n.h"
#include "lesson/folder.h"
#include "lesson/own-file.h"
#include "lesson/own-scene.h"
#include "lesson/read-game.h"
#include "lesson/read-step.h"
#include "scenes/models.h"

bool is_whole_file_bug(const Node *bug)
{
  return bug && !node_get(bug, "feature") && !node_get(bug, "buggy") && !node_get(bug, "fixed");
}

bool names_a_game(const Node *map)
{
  const Node *scene = node_get(map, "scene");
  return scene && scene->text && name_is_rule(scene->text);
}

/* The file in steps/ID/ that is the whole of the step's game, or NULL. */
static const char *file_implied_by(const Node *step)
{
  const Node *exercise = node_get(step, "exercise");
  if (is_whole_file_bug(node_get(step, "bug")))
    return FIXED_FILE;
  return exercise && !node_get(exercise, "feature") ? SOLUTION_FILE : NULL;
}

bool descriptor_has_games(const Node *root)
{
  const Node *steps = node_get(root, "steps");
  bool found = names_a_game(root);
  for (int i = 0; !found && i < node_count(steps); i++)
    found = names_a_game(node_child(steps, i)) || file_implied_by(node_child(steps, i));
  return found;
}

/* Only these places are watched, and copied with the lesson. */
static char *read_game_path(Reader *reader, const Node *node, const Lesson *lesson)
{
  g_autofree char *name = g_strdelimit(g_strdup(node->text), "\\", '/');
  if (!g_regex_match_simple("^(\\./)?(steps/[^/]+/)?[^/]+$", name, G_REGEX_CASELESS, 0))
    report(reader, node, _("a game file goes beside lesson.yaml, or in steps/ID/"));
  return own_path(lesson, name);
}

static const Scene *read_built_in(Reader *reader, const Node *node)
{
  const char *name = read_text(reader, node);
  GError *error = NULL;
  const Scene *scene = name ? scene_find(name, &error) : NULL;
  report_error(reader, node, &error);
  return scene;
}

/* The first of its keys that describes a game file, or NULL. */
static const Node *key_for_games(const Node *map)
{
  static const char *const keys[] = {"quantities", "body", "shapes", "features"};
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    if (node_get(map, keys[i]))
      return node_get(map, keys[i])->key;
  return NULL;
}

static void extend_built_in(Reader *reader, const Node *root, Lesson *lesson)
{
  g_autofree char *rules = own_rules_folder(lesson);
  if (!node_get(root, "sliders") && !node_get(root, "rules") &&
      !g_file_test(rules, G_FILE_TEST_IS_DIR))
    return;
  lesson->own = own_scene_new(lesson->scene);
  lesson->scene = &lesson->own->scene;
  read_own_sliders(reader, node_get(root, "sliders"), lesson->own);
  read_own_rules(reader, node_get(root, "rules"), lesson);
}

void read_lesson_scene(Reader *reader, const Node *root, Lesson *lesson)
{
  const Node *misplaced = lesson->has_games ? NULL : key_for_games(root);
  if (misplaced)
    report(reader, misplaced, _("“%s” goes only with a game file"), misplaced->text);
  if (!names_a_game(root)) {
    lesson->scene = read_built_in(reader, node_get(root, "scene"));
    if (lesson->scene)
      extend_built_in(reader, root, lesson);
    return;
  }

  if (node_get(root, "sliders"))
    report(reader, node_get(root, "sliders")->key,
           _("a game file needs no “sliders” here: each “const” at its top is one"));
  g_autofree char *path = read_game_path(reader, node_get(root, "scene"), lesson);
  g_autofree char *notes = own_path(lesson, NOTES_FILE);
  lesson->own =
    read_game(reader, lesson, (GameSource){.path = path, .notes = notes, .has_features = true});
  if (!lesson->own)
    return;
  lesson->scene = &lesson->own->scene;
  read_own_rules(reader, node_get(root, "rules"), lesson);
}

static Machine machine_for(const Scene *scene)
{
  Machine machine = {.scene = scene};
  if (scene && scene_is_game(scene))
    machine.rules[GAME_FILE] = &scene_feature(scene, GAME_FILE)->rules[0];
  return machine;
}

static Machine play_own_game(Reader *reader, const Node *node, const Step *step, const char *path)
{
  const Lesson *lesson = step->lesson;
  g_autofree char *notes = step->in_project && !step_has_file(step, NOTES_FILE)
                             ? own_path(lesson, NOTES_FILE)
                             : step_file(step, NOTES_FILE);
  if (lesson->step_games->len == MAX_STEP_GAMES) {
    report(reader, node, _("at most %d steps can have a game of their own"), MAX_STEP_GAMES);
    return (Machine){0};
  }
  OwnScene *own =
    read_game(reader, lesson, (GameSource){.path = path, .notes = notes, .step = node});
  if (own)
    g_ptr_array_add(lesson->step_games, own);
  return machine_for(own ? &own->scene : NULL);
}

/* What is enabled carries on, past any steps that play something else. */
static void go_on_with_lesson(Reader *reader, const Node *node, Step *step)
{
  const Lesson *lesson = step->lesson;
  if (!node_get(reader->root, "scene"))
    report(reader, node, _("“%s” is missing"), "scene");
  step->machine = machine_for(lesson->scene);
  for (int i = step->index - 1; i >= 0 && lesson->scene; i--) {
    const Step *earlier = lesson_step(lesson, i);
    if (!earlier->has_own_scene) {
      step->machine = earlier->machine;
      step->taught = earlier->taught;
      return;
    }
  }
}

void read_step_scene(Reader *reader, const Node *node, Step *step)
{
  const Node *scene = node_get(node, "scene");
  const char *implied = file_implied_by(node);
  bool may_carry = step->lesson->is_project && !scene && !node_get(node, "bug") &&
                   (implied || !node_get(node, "exercise"));
  const Step *carried = may_carry ? step_before_in_project(step) : NULL;
  step->in_project = may_carry && (implied || carried);
  step->has_own_scene = scene || implied || carried;

  if (names_a_game(node) && implied) {
    report(reader, scene, _("this step's game is steps/%s/%s, so it takes no “scene”"), step->id,
           implied);
  } else if (names_a_game(node) || (implied && !scene)) {
    g_autofree char *path =
      scene ? read_game_path(reader, scene, step->lesson) : step_file(step, implied);
    step->machine = play_own_game(reader, node, step, path);
    return;
  } else if (scene) {
    step->machine = machine_for(read_built_in(reader, scene));
  } else if (carried) {
    step->machine = carried->machine;
  } else {
    go_on_with_lesson(reader, node, step);
  }
  const Node *misplaced = key_for_games(node);
  if (misplaced)
    report(reader, misplaced, _("“%s” goes only in a step with a game file of its own"),
           misplaced->text);
}

int read_asked_feature(Reader *reader, const Node *node, const Step *step)
{
  const Node *feature = node_get(node, "feature");
  if (!feature && step_is_whole_file(step))
    return GAME_FILE;
  if (!feature)
    report(reader, node, _("“%s” is missing"), "feature");
  return read_feature(reader, feature, step->machine.scene);
}
