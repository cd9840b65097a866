#include "game/view/dabs.h"

#include "draw/marks.h"
#include "game/view/captions.h"
#include "game/view/outlines.h"

#include <string.h>

/* Cairo is slow, and then wrong, with anything that reaches much further than this. */
static const double FARTHEST = 30000;

enum {
  /* Each of a box's four sides can cut off a corner, and leave two. */
  MOST_CORNERS = 3 + 4,
};

/* Two edges that meet must go the same way, though their sums differ in the last digit. */
static double nearest_dot(double place)
{
  return floor(clamp(place, -FARTHEST, FARTHEST) + 0.500001);
}

typedef struct {
  double start, size;
} Stretch;

/* Each edge goes to its nearest dot, so neighbours neither overlap nor leave a seam. */
static Stretch rectangle_stretch(double start, double size, double origin, double scale)
{
  double first = nearest_dot(origin + start * scale);
  return (Stretch){first, MAX(nearest_dot(origin + (start + size) * scale) - first, 1)};
}

/* A map scrolls by whole dots, or its tiles would ripple as their widths changed. That can draw it
 * back from the stage's edge, beyond which there are no more tiles to fill the gap. */
static Stretch tile_stretch(double start, double size, double origin, double scale, double camera,
                            double stage_size)
{
  double lag = isfinite(camera * scale) ? remainder(camera * scale, 1) : 0;
  double first = nearest_dot(origin + start * scale + lag);
  double end = nearest_dot(origin + (start + size) * scale + lag);
  if (start <= 0)
    first = MIN(first, nearest_dot(origin));
  if (start + size >= stage_size)
    end = MAX(end, nearest_dot(origin + stage_size * scale));
  return (Stretch){first, end - first};
}

/* A sprite keeps its size as it moves. That is rounded up, so a row of them has no seams. */
static Stretch sprite_stretch(double start, double size, double origin, double scale)
{
  double dots = clamp(ceil(size * scale - 1e-6), 1, FARTHEST);
  double lost = MAX(size * scale - dots, 0);
  return (Stretch){nearest_dot(origin + start * scale + lost / 2), dots};
}

/* Rectangles and sprites land on whole dots, which keeps them crisp and makes them quick. */
static void place_box(Drawn *dab, const Drawn *drawn, const Painting *painting)
{
  bool is_sprite = drawn->kind == DRAWN_SPRITE;
  Point size = {drawn->width, drawn->height};
  Point corner = point_less(drawn->points[0], point_scaled(size, is_sprite ? 0.5 : 0));
  Point origin = painting->origin;
  double scale = painting->scale;
  Stretch x;
  Stretch y;
  if (drawn->is_tile) {
    x = tile_stretch(corner.x, size.x, origin.x, scale, drawn->camera.x, GAME_WIDTH);
    y = tile_stretch(corner.y, size.y, origin.y, scale, drawn->camera.y, GAME_HEIGHT);
  } else {
    x = (is_sprite ? sprite_stretch : rectangle_stretch)(corner.x, size.x, origin.x, scale);
    y = (is_sprite ? sprite_stretch : rectangle_stretch)(corner.y, size.y, origin.y, scale);
  }
  dab->width = x.size;
  dab->height = y.size;
  dab->points[0] =
    is_sprite ? (Point){x.start + x.size / 2, y.start + y.size / 2} : (Point){x.start, y.start};
}

/* A vast circle becomes a smaller one with the same rim, where that is nearest to the painting. */
static void bring_circle_near(Drawn *circle, const Painting *painting)
{
  Point middle = {painting->width / 2.0, painting->height / 2.0};
  Point way = point_less(circle->points[0], middle);
  double distance = hypot(way.x, way.y);
  double nearer = clamp(distance - (circle->width / 2 - FARTHEST), 0, 4 * FARTHEST);
  circle->points[0] = point_add(middle, point_scaled(way, nearer > 0 ? nearer / distance : 0));
  circle->width = circle->height = 2 * FARTHEST;
}

static void place_figure(Drawn *dab, const Painting *painting)
{
  for (int i = 0; i < 3; i++)
    dab->points[i] = point_add(painting->origin, point_scaled(dab->points[i], painting->scale));
  dab->width *= painting->scale;
  dab->height *= painting->scale;
  dab->thickness = MIN(dab->thickness * painting->scale, FARTHEST / 2);
  /* Each new size of letter is work for Cairo. */
  if (dab->text)
    dab->height = round(dab->height * 4) / 4;
  if (dab->width > 2 * FARTHEST)
    bring_circle_near(dab, painting);
}

bool dab_place(Dab *dab, const Drawn *drawn, const Painting *painting, const Kit *kit)
{
  if (!drawn_may_show(drawn))
    return false;
  dab->drawn = drawn->text ? caption_fitted(kit->typesetter, drawn) : *drawn;
  bool is_box = drawn->kind == DRAWN_RECTANGLE || drawn->kind == DRAWN_SPRITE;
  if (is_box)
    place_box(&dab->drawn, drawn, painting);
  else
    place_figure(&dab->drawn, painting);

  Box box = drawn->text ? caption_bounds(kit->typesetter, &dab->drawn)
                        : drawn_outline(kit->typesetter, &dab->drawn);
  double blur = is_box && drawn->turn == 0 ? 0 : 3;
  double left = MAX(floor(box.x - blur), 0);
  double top = MAX(floor(box.y - blur), 0);
  double right = MIN(ceil(box.x + box.width + blur), painting->width);
  double bottom = MIN(ceil(box.y + box.height + blur), painting->height);
  if (!isfinite(box.x + box.y + box.width + box.height) || box.width == 0 || box.height == 0 ||
      left >= right || top >= bottom)
    return false;
  dab->bounds =
    (cairo_rectangle_int_t){(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
  return true;
}

guint64 dab_hash(const Dab *dab)
{
  const Drawn *drawn = &dab->drawn;
  const Point *points = drawn->points;
  const double numbers[] = {points[0].x,      points[0].y, points[1].x,   points[1].y,
                            points[2].x,      points[2].y, drawn->width,  drawn->height,
                            drawn->thickness, drawn->turn, drawn->opacity};
  guint64 bits[G_N_ELEMENTS(numbers)];
  memcpy(bits, numbers, sizeof bits);

  guint64 hash = (guint64)drawn->colour << 8 | drawn->kind << 1 | drawn->flipped;
  hash = hash_with(hash_with(0, hash), drawn->pixels ? drawn->pixels->hash : 0);
  for (size_t i = 0; i < G_N_ELEMENTS(bits); i++)
    hash = hash_with(hash, bits[i]);
  for (const char *letter = drawn->text; letter && *letter; letter++)
    hash = hash_with(hash, (guint8)*letter);
  return hash;
}

/* Keeps the part of a polygon that is no further than FARTHEST in one direction. */
static int cut_off_beyond(Point corners[MOST_CORNERS], int count, Point direction)
{
  Point uncut[MOST_CORNERS];
  memcpy(uncut, corners, sizeof uncut);
  int kept = 0;
  for (int i = 0; i < count; i++) {
    Point from = uncut[i];
    Point to = uncut[(i + 1) % count];
    double from_past = from.x * direction.x + from.y * direction.y - FARTHEST;
    double to_past = to.x * direction.x + to.y * direction.y - FARTHEST;
    if (from_past <= 0 && kept < MOST_CORNERS)
      corners[kept++] = from;
    if ((from_past <= 0) == (to_past <= 0) || kept == MOST_CORNERS)
      continue;
    /* Measuring from the nearer end keeps more digits. */
    Point near = from_past <= 0 ? from : to;
    Point way = point_less(from_past <= 0 ? to : from, near);
    corners[kept++] =
      point_add(near, point_scaled(way, -MIN(from_past, to_past) / fabs(to_past - from_past)));
  }
  return kept;
}

static void trace_corners(const Point *points, int count, cairo_t *cr)
{
  static const Point directions[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  Point corners[MOST_CORNERS] = {points[0], points[1], points[2]};
  for (int i = 0; i < 4; i++)
    count = cut_off_beyond(corners, count, directions[i]);
  for (int i = 0; i < count; i++)
    cairo_line_to(cr, clamp(corners[i].x, -FARTHEST, FARTHEST),
                  clamp(corners[i].y, -FARTHEST, FARTHEST));
}

static void paint_figure(const Drawn *drawn, cairo_t *cr)
{
  Point at = drawn->points[0];
  if (drawn->kind == DRAWN_RECTANGLE)
    cairo_rectangle(cr, at.x, at.y, drawn->width, drawn->height);
  else if (drawn->kind == DRAWN_CIRCLE || drawn->kind == DRAWN_RING)
    cairo_arc(cr, at.x, at.y, drawn->width / 2, 0, 2 * PI);
  else
    trace_corners(drawn->points, drawn->kind == DRAWN_LINE ? 2 : 3, cr);

  if (drawn->kind != DRAWN_LINE && drawn->kind != DRAWN_RING) {
    cairo_fill(cr);
    return;
  }
  cairo_set_line_width(cr, drawn->thickness);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}

void dab_paint(const Dab *dab, const Kit *kit, cairo_t *cr)
{
  const Drawn *drawn = &dab->drawn;
  if (drawn->pixels) {
    sprite_paint(kit->stamps, drawn, cr);
    return;
  }
  Colour colour = colour_of_hex(drawn->colour);
  colour.alpha = (float)drawn->opacity;
  colour_use(colour, cr);
  if (drawn->text)
    caption_paint(kit->typesetter, drawn, cr);
  else
    paint_figure(drawn, cr);
}
