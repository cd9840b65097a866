#include "draw/marks.h"

Point point_add(Point a, Point b)
{
  return (Point){a.x + b.x, a.y + b.y};
}

Point point_less(Point a, Point b)
{
  return (Point){a.x - b.x, a.y - b.y};
}

Point point_scaled(Point point, double factor)
{
  return (Point){point.x * factor, point.y * factor};
}

Point point_between(Point a, Point b)
{
  return point_scaled(point_add(a, b), 0.5);
}

double point_distance(Point a, Point b)
{
  return hypot(b.x - a.x, b.y - a.y);
}

Point point_toward(Point from, double angle, double distance)
{
  return (Point){from.x + distance * sin(angle), from.y - distance * cos(angle)};
}

static double angle_between(Point from, Point to)
{
  return atan2(to.x - from.x, from.y - to.y);
}

void mark_arrow(Canvas *canvas, Point from, Point to, Pen pen)
{
  pen.width = pen.width > 0 ? pen.width : 2;
  double length = point_distance(from, to);
  if (!(length > canvas_pixels(canvas, 1)))
    return;

  double back = angle_between(to, from);
  double head = fmin(canvas_pixels(canvas, 6 + 2 * pen.width), length);
  Point neck = point_toward(to, back, head * 0.9);
  if (pen.dashed) {
    canvas_line(canvas, from, neck, pen);
    from = neck;
  }

  /* Shaft and head make one outline, which is half the work to paint. */
  double across = back + PI / 2;
  double shaft = canvas_pixels(canvas, pen.width / 2);
  double barb = head * 0.44;
  Point outline[] = {to,
                     point_toward(neck, across, barb),
                     point_toward(neck, across, shaft),
                     point_toward(from, across, shaft),
                     point_toward(from, across, -shaft),
                     point_toward(neck, across, -shaft),
                     point_toward(neck, across, -barb)};
  canvas_path(canvas, outline, G_N_ELEMENTS(outline), (Pen){.ink = pen.ink, .fade = pen.fade});
}

void mark_cross(Canvas *canvas, Point centre, double radius, Pen pen)
{
  for (int side = -1; side <= 1; side += 2)
    canvas_line(canvas, point_toward(centre, side * PI / 4, radius),
                point_toward(centre, side * PI / 4, -radius), pen);
}

void mark_label_beyond(Canvas *canvas, Point from, Point tip, Ink ink, const char *text)
{
  Point way = {tip.x - from.x, tip.y - from.y};
  Anchor anchor = way.y < 0 ? ANCHOR_BOTTOM : ANCHOR_TOP;
  if (fabs(way.x) >= fabs(way.y) / 2)
    anchor = way.x < 0 ? ANCHOR_RIGHT : ANCHOR_LEFT;
  Point place = point_toward(tip, angle_between(from, tip), canvas_pixels(canvas, 9));
  canvas_text(canvas, place, (Lettering){.ink = ink, .anchor = anchor, .label = true}, "%s", text);
}

void mark_readout(Canvas *canvas, int line, Ink ink, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  Box visible = canvas_visible(canvas);
  double top = fmax(visible.y + canvas_line_height(canvas) * 1.7, 16);
  Point place = {visible.x + visible.width / 2, top + line * canvas_line_height(canvas)};
  canvas_text(canvas, place, (Lettering){.ink = ink, .anchor = ANCHOR_TOP, .label = true}, "%s",
              text);
}

void mark_grid(Canvas *canvas, Box box, double spacing)
{
  /* In a lens there would be one stray line, at the price of repainting all that it crosses. */
  if (canvas_visible(canvas).width < 2 * spacing)
    return;
  double hair = canvas_pixels(canvas, 1);
  Pen pen = {.ink = INK_GRID};
  for (int i = 1; i * spacing < box.width; i++)
    canvas_box(canvas, (Box){box.x + i * spacing, box.y, hair, box.height}, pen);
  for (int i = 1; i * spacing < box.height; i++)
    canvas_box(canvas, (Box){box.x, box.y + i * spacing, box.width, hair}, pen);
}
