#include "draw/shape.h"

bool shape_is_plain_box(const Shape *shape)
{
  return shape->kind == SHAPE_BOX && shape->width == 0 && shape->box.corner == 0;
}

void colour_use(Colour colour, cairo_t *cr)
{
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

static void trace_box(Box box, double corner, cairo_t *cr)
{
  double radius = fmin(corner, fmin(box.width, box.height) / 2);
  double left = box.x + radius;
  double right = box.x + box.width - radius;
  double top = box.y + radius;
  double bottom = box.y + box.height - radius;
  cairo_arc(cr, right, top, radius, -PI / 2, 0);
  cairo_arc(cr, right, bottom, radius, 0, PI / 2);
  cairo_arc(cr, left, bottom, radius, PI / 2, PI);
  cairo_arc(cr, left, top, radius, PI, 3 * PI / 2);
  cairo_close_path(cr);
}

static void trace_outline(const Shape *shape, cairo_t *cr)
{
  if (shape->kind == SHAPE_BOX) {
    trace_box(shape->box.box, shape->box.corner, cr);
  } else if (shape->kind == SHAPE_ARC) {
    /* Cairo's angles start from the right, and ours from straight up. */
    cairo_arc(cr, shape->arc.centre.x, shape->arc.centre.y, shape->arc.radius,
              shape->arc.from - PI / 2, shape->arc.to - PI / 2);
  } else {
    for (int i = 0; i < shape->path.count; i++)
      cairo_line_to(cr, shape->path.points[i].x, shape->path.points[i].y);
  }
}

static void paint_text(const Shape *shape, cairo_t *cr)
{
  if (shape->text.plate.alpha > 0) {
    colour_use(shape->text.plate, cr);
    cairo_rectangle(cr, shape->bounds.x, shape->bounds.y, shape->bounds.width,
                    shape->bounds.height);
    cairo_fill(cr);
  }
  colour_use(shape->colour, cr);
  cairo_move_to(cr, shape->text.corner.x, shape->text.corner.y);
  pango_cairo_show_layout(cr, shape->text.layout);
}

static void paint_outline(const Shape *shape, cairo_t *cr)
{
  trace_outline(shape, cr);
  if (shape->width == 0) {
    cairo_fill(cr);
    return;
  }
  const double dashes[] = {2 + 2.5 * shape->width, 2 + 1.5 * shape->width};
  cairo_set_dash(cr, dashes, shape->dashed ? 2 : 0, 0);
  cairo_set_line_width(cr, shape->width);
  /* Round ends are slow, and on a thin line cannot be seen. */
  bool thick = shape->width > 2;
  cairo_set_line_cap(cr, thick ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(cr, thick ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke(cr);
}

static void paint_painting(const Shape *shape, cairo_t *cr)
{
  cairo_translate(cr, shape->bounds.x, shape->bounds.y);
  cairo_scale(cr, 1 / shape->painting.device_scale, 1 / shape->painting.device_scale);
  shape->painting.of->kind->paint(shape->painting.of, cr);
}

void shape_paint(const Shape *shape, cairo_t *cr)
{
  colour_use(shape->colour, cr);
  cairo_set_tolerance(cr, 0.2);
  if (shape_is_plain_box(shape))
    cairo_paint(cr);
  else if (shape->kind == SHAPE_TEXT)
    paint_text(shape, cr);
  else if (shape->kind == SHAPE_PAINTING)
    paint_painting(shape, cr);
  else
    paint_outline(shape, cr);
}
