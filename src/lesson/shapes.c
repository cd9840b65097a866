#include "lesson/shapes.h"

#include "game/state.h"

enum {
  /* So that two different looks never pass for equal numbers. */
  LOOKS = 1000000,
};

typedef struct {
  double traits[TRAIT_COUNT];
  double rank;
} Found;

static ShapeKind kind_of(const Drawn *drawn)
{
  static const ShapeKind kinds[] = {
    [DRAWN_RECTANGLE] = KIND_RECTANGLE, [DRAWN_CIRCLE] = KIND_CIRCLE,     [DRAWN_RING] = KIND_RING,
    [DRAWN_LINE] = KIND_LINE,           [DRAWN_TRIANGLE] = KIND_TRIANGLE, [DRAWN_TEXT] = KIND_TEXT,
    [DRAWN_TITLE] = KIND_TEXT,          [DRAWN_SPRITE] = KIND_SPRITE,
  };
  return drawn->is_tile ? KIND_TILE : kinds[drawn->kind];
}

static int colour_distance(guint32 a, guint32 b)
{
  int sum = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    int apart = (int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF);
    sum += apart * apart;
  }
  return sum;
}

static int nearest_named(guint32 colour)
{
  int nearest = 0;
  for (int i = 1; i < NAMED_COLOUR_COUNT && named_colours[nearest].colour != colour; i++)
    if (colour_distance(colour, named_colours[i].colour) <
        colour_distance(colour, named_colours[nearest].colour))
      nearest = i;
  return nearest;
}

static Found found_in(const Drawn *drawn, guint place)
{
  Point low;
  Point high;
  drawn_bounds(drawn, &low, &high);
  guint64 look = drawn->pixels ? drawn->pixels->hash : drawn->text ? g_str_hash(drawn->text) : 0;
  Found found = {.traits = {
                   [SHAPE_X] = (low.x + high.x) / 2,
                   [SHAPE_Y] = (low.y + high.y) / 2,
                   [SHAPE_WIDTH] = high.x - low.x,
                   [SHAPE_HEIGHT] = high.y - low.y,
                   [SHAPE_LEFT] = low.x,
                   [SHAPE_RIGHT] = high.x,
                   [SHAPE_TOP] = low.y,
                   [SHAPE_BOTTOM] = high.y,
                   [SHAPE_AREA] = (high.x - low.x) * (high.y - low.y),
                   [SHAPE_COLOUR] = named_colours[nearest_named(drawn->colour)].colour,
                   [SHAPE_ORDER] = place + 1,
                   [SHAPE_NUMBER] = -1,
                   [SHAPE_LAST_NUMBER] = -1,
                   [SHAPE_LOOK] = (double)(look % LOOKS),
                   [SHAPE_TURN] = drawn->turn,
                   [SHAPE_FLIPPED] = drawn->flipped,
                 }};
  int numbers = drawn_numbers(drawn, 0, &found.traits[SHAPE_NUMBER]);
  drawn_numbers(drawn, numbers - 1, &found.traits[SHAPE_LAST_NUMBER]);
  return found;
}

static bool allows(unsigned set, int member)
{
  return set == 0 || (set >> member & 1);
}

static bool is_within_limits(const Shape *shape, const Found *found)
{
  for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
    if (found->traits[trait] < shape->limits[trait].low ||
        found->traits[trait] > shape->limits[trait].high)
      return false;
  return true;
}

/* What has no size, or is clear, cannot be seen. */
static bool is_visible(const Drawn *drawn, const Found *found)
{
  bool has_width = found->traits[SHAPE_WIDTH] > 0;
  bool has_height = found->traits[SHAPE_HEIGHT] > 0;
  return drawn->opacity > 0 &&
         (drawn->kind == DRAWN_LINE ? has_width || has_height : has_width && has_height);
}

static int compare_ranks(const void *a, const void *b)
{
  double first = ((const Found *)a)->rank;
  double second = ((const Found *)b)->rank;
  return (first > second) - (first < second);
}

static Found find(const Shape *shape, const Frame *frame)
{
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Found));
  for (guint i = 0; i < frame->drawn->len; i++) {
    const Drawn *drawn = &g_array_index(frame->drawn, Drawn, i);
    if (!allows(shape->kinds, (int)kind_of(drawn)) ||
        (shape->colours && !allows(shape->colours, nearest_named(drawn->colour))))
      continue;
    Found found = found_in(drawn, i);
    found.rank = found.traits[shape->picked_by] * (shape->picks_highest ? -1 : 1);
    if (is_visible(drawn, &found) && is_within_limits(shape, &found))
      g_array_append_val(all, found);
  }
  g_array_sort(all, compare_ranks);
  Found picked =
    shape->nth <= (int)all->len ? g_array_index(all, Found, shape->nth - 1) : (Found){0};
  picked.traits[SHAPE_COUNT] = all->len;
  return picked;
}

static void write_all(const Scene *scene, State *state, int first, const double *values, int count)
{
  for (int i = 0; i < count; i++)
    quantity_write(scene_quantity(scene, first + i), state->bytes, values[i]);
}

void shapes_measure(const Frame *frame, State *state, const void *data)
{
  const Shapes *shapes = data;
  int heard = game_state(state)->sound_count;
  double tallies[] = {
    [TALLY_DRAWN] = frame->drawn->len,
    [TALLY_BACKGROUND] = named_colours[nearest_named(frame->background)].colour,
    [TALLY_HEARD] = heard,
    [TALLY_HEARD_SO_FAR] =
      heard + state_get(state, shapes->scene, shapes->first_quantity + TALLY_HEARD_SO_FAR),
  };
  write_all(shapes->scene, state, shapes->first_quantity, tallies, TALLY_COUNT);
  for (const Shape *shape = shapes->rows; shape < shapes->rows + shapes->count; shape++)
    write_all(shapes->scene, state, shape->first_quantity, find(shape, frame).traits, TRAIT_COUNT);
}
