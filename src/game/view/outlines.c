#include "game/view/outlines.h"

#include "draw/marks.h"
#include "game/view/captions.h"

#include <string.h>

static const double MOST_NANOSECONDS = 120e6;

/* Grown by the width of its line, and for a turned sprite by how far its corners swing out. */
static Box plain_outline(const Drawn *drawn)
{
  Point least;
  Point most;
  drawn_bounds(drawn, &least, &most);
  Point margin = {0, 0};
  if (drawn->kind == DRAWN_LINE || drawn->kind == DRAWN_RING) {
    margin = (Point){drawn->thickness / 2, drawn->thickness / 2};
  } else if (drawn->turn != 0) {
    double along = fabs(cos(drawn->turn));
    double across = fabs(sin(drawn->turn));
    margin = (Point){(drawn->width * (along - 1) + drawn->height * across) / 2,
                     (drawn->height * (along - 1) + drawn->width * across) / 2};
  }
  return (Box){least.x - margin.x, least.y - margin.y, most.x - least.x + 2 * margin.x,
               most.y - least.y + 2 * margin.y};
}

Box drawn_outline(Typesetter *typesetter, const Drawn *drawn)
{
  if (!drawn->text)
    return plain_outline(drawn);
  Drawn fitted = caption_fitted(typesetter, drawn);
  return caption_bounds(typesetter, &fitted);
}

Point drawn_middle(const Drawn *drawn)
{
  const Point *points = drawn->points;
  switch (drawn->kind) {
  case DRAWN_RECTANGLE:
    return point_add(points[0], (Point){drawn->width / 2, drawn->height / 2});
  case DRAWN_LINE:
    return point_between(points[0], points[1]);
  case DRAWN_TRIANGLE:
    return point_scaled(point_add(points[0], point_add(points[1], points[2])), 1.0 / 3);
  default:
    return points[0];
  }
}

/* The width and height of the part of the stage that it could touch. */
static Point reach_of(const Drawn *drawn)
{
  Point at = drawn->points[0];
  double far = drawn->text ? 1.5 * drawn->height * (double)strlen(drawn->text) : 0;
  Box box = drawn->text ? (Box){at.x - far, at.y - far, 2 * far, 2 * far} : plain_outline(drawn);
  if (!isfinite(box.x + box.y + box.width + box.height))
    return (Point){0, 0};
  return (Point){MIN(box.x + box.width, GAME_WIDTH) - MAX(box.x, 0),
                 MIN(box.y + box.height, GAME_HEIGHT) - MAX(box.y, 0)};
}

bool drawn_may_show(const Drawn *drawn)
{
  Point reach = reach_of(drawn);
  bool is_blank = drawn->pixels && drawn->pixels->columns == 0;
  return reach.x > 0 && reach.y > 0 && drawn->opacity > 0 && !is_blank;
}

/* Roughly, on a stage twice its own size. bench-painting shows how near these come. */
static double nanoseconds_for(const Drawn *drawn)
{
  Point reach = reach_of(drawn);
  double area = reach.x * reach.y;
  double edge = reach.x + reach.y;
  switch (drawn->kind) {
  case DRAWN_RECTANGLE:
    return 500 + area * (drawn->opacity < 1 ? 1.2 : 0.3);
  case DRAWN_CIRCLE:
  case DRAWN_TRIANGLE:
    return 3500 + 80 * edge + 1.5 * area;
  case DRAWN_RING:
  case DRAWN_LINE:
    return 3000 + 80 * edge + 3 * MIN(area, 2 * edge * drawn->thickness);
  case DRAWN_SPRITE:
    return 1500 + area * (drawn->turn != 0 ? 12 : 4);
  default:
    return 15000 + (double)strlen(drawn->text) * (2000 + 5 * drawn->height * drawn->height);
  }
}

guint frame_affordable(const Frame *frame)
{
  double spent = 0;
  for (guint i = 0; i < frame->drawn->len; i++) {
    const Drawn *drawn = &g_array_index(frame->drawn, Drawn, i);
    if (spent > MOST_NANOSECONDS)
      return i;
    spent += drawn_may_show(drawn) ? nanoseconds_for(drawn) : 0;
  }
  return frame->drawn->len;
}

static double distance_to_line(Point place, Point from, Point to)
{
  Point along = point_less(to, from);
  Point way = point_less(place, from);
  double share = (way.x * along.x + way.y * along.y) / (along.x * along.x + along.y * along.y);
  return point_distance(way, point_scaled(along, clamp(share, 0, 1)));
}

static bool triangle_is_at(const Point corners[3], Point place, double slack)
{
  int sides_to_the_left = 0;
  for (int i = 0; i < 3; i++) {
    Point side = point_less(corners[(i + 1) % 3], corners[i]);
    Point way = point_less(place, corners[i]);
    if (distance_to_line(place, corners[i], corners[(i + 1) % 3]) <= slack)
      return true;
    sides_to_the_left += side.x * way.y > side.y * way.x;
  }
  return sides_to_the_left % 3 == 0;
}

static bool drawn_is_at(Typesetter *typesetter, const Drawn *drawn, Point place, double slack)
{
  Box box = drawn_outline(typesetter, drawn);
  if (fabs(place.x - box.x - box.width / 2) > box.width / 2 + slack ||
      fabs(place.y - box.y - box.height / 2) > box.height / 2 + slack)
    return false;

  double from_rim = point_distance(place, drawn->points[0]) - drawn->width / 2;
  double reach = drawn->thickness / 2 + slack;
  switch (drawn->kind) {
  case DRAWN_CIRCLE:
    return from_rim <= slack;
  case DRAWN_RING:
    return fabs(from_rim) <= reach;
  case DRAWN_LINE:
    return distance_to_line(place, drawn->points[0], drawn->points[1]) <= reach;
  case DRAWN_TRIANGLE:
    return triangle_is_at(drawn->points, place, slack);
  default:
    return true;
  }
}

int frame_find_at(Typesetter *typesetter, const Frame *frame, Point place, double slack)
{
  /* What can be seen through a veil is more likely to be meant than the veil. */
  int veil = -1;
  for (int i = (int)frame_affordable(frame) - 1; i >= 0; i--) {
    const Drawn *drawn = &g_array_index(frame->drawn, Drawn, i);
    if (drawn->feature < 0 || !drawn_may_show(drawn) ||
        !drawn_is_at(typesetter, drawn, place, drawn->is_tile ? 0 : slack))
      continue;
    if (drawn->opacity == 1 || drawn->width < GAME_WIDTH / 2.0)
      return i;
    veil = MAX(veil, i);
  }
  return veil;
}

Point frame_camera_at(const Frame *frame, Point place)
{
  Point camera = {0, 0};
  double nearest = INFINITY;
  for (guint i = 0; i < frame->drawn->len; i++) {
    const Drawn *drawn = &g_array_index(frame->drawn, Drawn, i);
    Point seen = point_less(place, drawn->camera);
    double distance =
      fmin(point_distance(seen, drawn->points[0]), point_distance(seen, drawn_middle(drawn)));
    if (distance <= nearest) {
      nearest = distance;
      camera = drawn->camera;
    }
  }
  return camera;
}
