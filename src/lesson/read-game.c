#include "lesson/read-game.h"

#include "game/scene.h"
#include "i18n/i18n.h"
#include "lesson/own-file.h"
#include "lesson/shapes.h"

static const double USUAL_RADIUS = 8;
static const double USUAL_ARROW = 8;

typedef struct {
  Reader *reader;
  const Lesson *lesson;
  GameSource source;
  Scene *scene;
  OwnScene *own;
} Reading;

static bool compile_game(Reading *reading, const char *text)
{
  Problems *problems = reading->reader->problems;
  const char *path = reading->source.path;
  g_autofree Remarks *remarks = g_new0(Remarks, 1);
  g_autoptr(GError) error = NULL;
  if (game_scene_learn(reading->scene, text, remarks, &error)) {
    game_scene_keep_file(reading->scene, path);
    if (!reading->source.has_features || game_scene_find_features(reading->scene, &error))
      return true;
  }
  problems_add(problems, path, MAX(remarks->mistake.line, 1), "%s", error->message);
  return false;
}

static bool compile_notes(Reading *reading)
{
  const char *path = reading->source.notes;
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return true;
  g_autofree char *text = read_own_code(reading->lesson, path, reading->reader->problems);
  GError *error = NULL;
  bool compiled = text && game_scene_set_notes(reading->scene, text, path, &error);
  if (error)
    problems_take(reading->reader->problems, error);
  return compiled;
}

/* A game is read anew for each language, so its tables can hold the reader's own words. */
static const char *read_words(Reading *reading, const Node *node, const char *otherwise)
{
  OwnScene *own = reading->own;
  return node ? own_scene_wording(own, read_wording(reading->reader, node, own, otherwise), NULL)
              : otherwise;
}

/* What the lesson says is for all of its games, so a step's own need not have every name in it. */
static int find_named(Reading *reading, const Node *name, bool is_inherited)
{
  if (is_inherited)
    return name && name->text ? scene_find_quantity(reading->scene, name->text, NULL) : -1;
  return read_quantity(reading->reader, name, reading->scene);
}

static void read_quantities(Reading *reading, const Node *node, bool is_inherited)
{
  static const char *const keys[] = {"label", "meaning", "unit"};
  static const char *const units[] = {
    [UNIT_NONE] = "none",
    [UNIT_PIXELS] = "px",
    [UNIT_PIXELS_PER_TICK] = "px/tick",
    [UNIT_PIXELS_PER_TICK2] = "px/tick2",
    [UNIT_PIXELS_PER_SECOND] = "px/s",
    [UNIT_PIXELS_PER_SECOND2] = "px/s2",
    [UNIT_RADIANS] = "radians",
    [UNIT_RADIANS_PER_TICK] = "radians/tick",
    [UNIT_DEGREES] = "degrees",
    [UNIT_SHARE] = "share",
    [UNIT_TICKS] = "ticks",
    [UNIT_SECONDS] = "seconds",
    [UNIT_MILLISECONDS] = "ms",
    [UNIT_PER_SECOND] = "per-second",
    [UNIT_CELLS] = "cells",
  };
  Reader *reader = reading->reader;
  int count = read_map(reader, node) ? node_count(node) : 0;
  for (int i = 0; i < count; i++) {
    const Node *entry = node_child(node, i);
    int index = find_named(reading, entry->key, is_inherited);
    if (index < 0 || !read_record(reader, entry, KEYS(keys), 0))
      continue;
    Quantity *quantity = game_scene_quantity(reading->scene, index);
    int unit = read_one_of(reader, node_get(entry, "unit"), KEYS(units), _("unknown unit"));
    quantity->unit = unit < 0 ? quantity->unit : (Unit)unit;
    quantity->label = read_words(reading, node_get(entry, "label"), quantity->label);
    quantity->meaning = read_words(reading, node_get(entry, "meaning"), quantity->meaning);
  }
}

static void read_body(Reading *reading, const Node *node, bool is_inherited)
{
  static const char *const keys[] = {"x", "y", "vx", "vy", "radius", "arrow"};
  Reader *reader = reading->reader;
  if (!read_record(reader, node, KEYS(keys), 2))
    return;
  Body body = {.cell = {1, 1},
               .radius = read_number(reader, node_get(node, "radius"), USUAL_RADIUS),
               .arrow_scale = read_number(reader, node_get(node, "arrow"), USUAL_ARROW)};
  const char **names[] = {&body.x, &body.y, &body.vx, &body.vy};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    int index = find_named(reading, node_get(node, keys[i]), is_inherited);
    *names[i] = index < 0 ? NULL : scene_quantity(reading->scene, index)->name;
  }
  if (body.x && body.y)
    reading->scene->body = reading->own->scene.body = body;
}

static void read_feature_titles(Reading *reading, const Node *node)
{
  int count = read_map(reading->reader, node) ? node_count(node) : 0;
  for (int i = 0; i < count; i++) {
    const Node *entry = node_child(node, i);
    int feature = read_feature(reading->reader, entry->key, reading->scene);
    if (feature >= 0)
      reading->own->features[feature].title = read_words(reading, entry, entry->key->text);
  }
  for (int feature = 0; feature < reading->scene->features->count; feature++) {
    Rule *as_written = &g_array_index(reading->own->rules[feature], Rule, 0);
    as_written->title = reading->own->features[feature].title;
    as_written->explanation = "";
  }
}

OwnScene *read_game(Reader *reader, const Lesson *lesson, GameSource source)
{
  Reading reading = {
    .reader = reader, .lesson = lesson, .source = source, .scene = game_scene_new()};
  const Node *root = reader->root;
  const Node *shapes = node_get(source.step, "shapes");
  g_autofree char *text = read_own_code(lesson, source.path, reader->problems);
  /* So that an answer cannot pass with a fault in `draw`. */
  if (source.step)
    game_scene_always_draws(reading.scene);
  if (text && compile_game(&reading, text) && compile_notes(&reading)) {
    Shapes *found = read_shapes(reader, shapes ? shapes : node_get(root, "shapes"), reading.scene);
    reading.own = own_scene_new(reading.scene);
    reading.own->shapes = found;
    read_quantities(&reading, node_get(root, "quantities"), source.step != NULL);
    read_quantities(&reading, node_get(source.step, "quantities"), false);
    read_body(&reading, node_get(root, "body"), source.step != NULL);
    read_body(&reading, node_get(source.step, "body"), false);
    read_feature_titles(&reading, source.has_features ? node_get(root, "features") : NULL);
  }
  game_scene_unref(reading.scene);
  return reading.own;
}
