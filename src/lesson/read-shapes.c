/* Reads `shapes`: how to find each named thing in what a game draws. */
#include "game/scene.h"
#include "i18n/i18n.h"
#include "lesson/shapes.h"

#include <math.h>
#include <string.h>

static const char *const traits[] = {
  [SHAPE_COUNT] = "count",
  [SHAPE_X] = "x",
  [SHAPE_Y] = "y",
  [SHAPE_WIDTH] = "width",
  [SHAPE_HEIGHT] = "height",
  [SHAPE_LEFT] = "left",
  [SHAPE_RIGHT] = "right",
  [SHAPE_TOP] = "top",
  [SHAPE_BOTTOM] = "bottom",
  [SHAPE_AREA] = "area",
  [SHAPE_COLOUR] = "colour",
  [SHAPE_ORDER] = "order",
  [SHAPE_NUMBER] = "number",
  [SHAPE_LAST_NUMBER] = "last_number",
  [SHAPE_LOOK] = "look",
  [SHAPE_TURN] = "turn",
  [SHAPE_FLIPPED] = "flipped",
};

static const struct {
  const char *name;
  Trait by;
  bool highest;
} picks[] = {
  {.name = "first", .by = SHAPE_ORDER},   {.name = "last", .by = SHAPE_ORDER, .highest = true},
  {.name = "leftmost", .by = SHAPE_X},    {.name = "rightmost", .by = SHAPE_X, .highest = true},
  {.name = "highest", .by = SHAPE_Y},     {.name = "lowest", .by = SHAPE_Y, .highest = true},
  {.name = "smallest", .by = SHAPE_AREA}, {.name = "largest", .by = SHAPE_AREA, .highest = true},
};

static unsigned read_set(Reader *reader, const Node *node, Names names, const char *unknown)
{
  unsigned set = 0;
  for (int i = 0; i < node_item_count(node); i++) {
    int member = read_one_of(reader, node_item(node, i), names, unknown);
    set |= member < 0 ? 0 : 1U << member;
  }
  return set;
}

static Shape read_shape(Reader *reader, const Node *node)
{
  static const char *const keys[] = {"kind", "colour", "x", "y", "width", "height", "pick", "nth"};
  static const char *const kinds[] = {
    [KIND_CIRCLE] = "circle", [KIND_RING] = "ring",         [KIND_RECTANGLE] = "rectangle",
    [KIND_LINE] = "line",     [KIND_TRIANGLE] = "triangle", [KIND_TEXT] = "text",
    [KIND_SPRITE] = "sprite", [KIND_TILE] = "tile",
  };
  if (node->kind == NODE_MAP)
    read_record(reader, node, KEYS(keys), 0);
  int pick = read_one_of(reader, node_get(node, "pick"), NAMES(picks, G_N_ELEMENTS(picks)),
                         _("unknown way to pick"));
  Shape shape = {
    .kinds = read_set(reader, node->kind == NODE_MAP ? node_get(node, "kind") : node, KEYS(kinds),
                      _("unknown kind")),
    .colours = read_set(reader, node_get(node, "colour"), NAMES(named_colours, NAMED_COLOUR_COUNT),
                        _("unknown colour")),
    .picked_by = picks[MAX(pick, 0)].by,
    .picks_highest = picks[MAX(pick, 0)].highest,
    .nth = read_whole(reader, node_get(node, "nth"), 1, MAX_DRAWN, 1),
  };
  for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
    shape.limits[trait] = (Limits){-INFINITY, INFINITY};
    if (trait >= SHAPE_X && trait <= SHAPE_HEIGHT && node_get(node, traits[trait]))
      read_range(reader, node_get(node, traits[trait]), NULL, &shape.limits[trait]);
  }
  return shape;
}

/* Returns the first one's index, or -1. */
static int add_measures(Scene *scene, const char *prefix, const char *const *names, int count)
{
  int last = 0;
  for (int i = 0; i < count && last >= 0; i++) {
    g_autofree char *name = g_strconcat(prefix, names[i], NULL);
    last = game_scene_add_measure(scene, name);
  }
  return last < 0 ? -1 : last - count + 1;
}

static void add_shape(Reader *reader, const Node *entry, Scene *scene, Shapes *shapes)
{
  g_autofree char *name = read_id(reader, entry->key);
  if (name && strchr(name, '-'))
    report(reader, entry->key, _("in a condition “-” would be a minus: write “_” in its place"));
  g_autofree char *prefix = g_strconcat("drawn.", name, ".", NULL);
  Shape shape = read_shape(reader, entry);
  shape.first_quantity = add_measures(scene, prefix, traits, TRAIT_COUNT);
  if (shape.first_quantity >= 0)
    shapes->rows[shapes->count++] = shape;
  else
    report(reader, entry->key, _("this game has too many quantities for another shape"));
}

Shapes *read_shapes(Reader *reader, const Node *node, Scene *scene)
{
  static const char *const tallies[] = {
    [TALLY_DRAWN] = "drawn.count",
    [TALLY_BACKGROUND] = "drawn.background",
    [TALLY_HEARD] = "heard.count",
    [TALLY_HEARD_SO_FAR] = "heard.total",
  };
  if (!read_map(reader, node))
    return NULL;
  int first = add_measures(scene, "", tallies, TALLY_COUNT);
  if (first < 0) {
    report(reader, node, _("this game has too many quantities for another shape"));
    return NULL;
  }
  if (node_count(node) > MAX_SHAPES)
    report(reader, node, _("a game can have at most %d shapes"), MAX_SHAPES);

  Shapes *shapes = g_new(Shapes, 1);
  *shapes = (Shapes){.scene = scene, .first_quantity = first};
  for (int i = 0; i < MIN(node_count(node), MAX_SHAPES); i++)
    add_shape(reader, node_child(node, i), scene, shapes);
  game_scene_set_onlooker(scene, shapes_measure, shapes);
  return shapes;
}
