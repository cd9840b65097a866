#include "game/view/captions.h"

enum {
  SET_SIZE = 64,
  /* Cairo keeps a bitmap of each letter at each size, so larger ones are drawn as outlines. */
  LARGEST_BITMAP = 120,
};

/* As shares of the text's size. */
static const double BASELINE = 0.8, LINE_SPACING = 1.2;

static const double WIDEST_TITLE = 0.97 * GAME_WIDTH;

static PangoLayout *layout_of(Typesetter *typesetter, const Drawn *drawn)
{
  Font font = {.size = SET_SIZE, .bold = drawn->kind == DRAWN_TITLE, .widest = -1};
  return typesetter_set(typesetter, drawn->text, font)->layout;
}

static Box scaled_box(PangoRectangle rectangle, const Drawn *drawn)
{
  double scale = drawn->height / SET_SIZE / PANGO_SCALE;
  return (Box){rectangle.x * scale, rectangle.y * scale, rectangle.width * scale,
               rectangle.height * scale};
}

Drawn caption_fitted(Typesetter *typesetter, const Drawn *drawn)
{
  Drawn fitted = *drawn;
  if (drawn->kind != DRAWN_TITLE)
    return fitted;
  PangoRectangle logical;
  pango_layout_get_extents(layout_of(typesetter, drawn), NULL, &logical);
  double width = scaled_box(logical, drawn).width;
  if (width > WIDEST_TITLE)
    fitted.height *= WIDEST_TITLE / width;
  return fitted;
}

/* The left end of its baseline. */
static Point start_of(PangoLayoutLine *line, int number, const Drawn *drawn)
{
  Point start = {drawn->points[0].x,
                 drawn->points[0].y + drawn->height * (BASELINE + number * LINE_SPACING)};
  if (drawn->kind == DRAWN_TEXT)
    return start;
  PangoRectangle logical;
  pango_layout_line_get_extents(line, NULL, &logical);
  double lines_high = 1 + LINE_SPACING * (pango_layout_get_line_count(line->layout) - 1);
  return (Point){start.x - scaled_box(logical, drawn).width / 2,
                 start.y - drawn->height * lines_high / 2};
}

Box caption_bounds(Typesetter *typesetter, const Drawn *drawn)
{
  Point least = drawn->points[0];
  Point most = least;
  int number = 0;
  for (GSList *each = pango_layout_get_lines_readonly(layout_of(typesetter, drawn)); each;
       each = each->next) {
    PangoRectangle rectangle;
    pango_layout_line_get_extents(each->data, &rectangle, NULL);
    Box ink = scaled_box(rectangle, drawn);
    Point start = start_of(each->data, number++, drawn);
    least = (Point){fmin(least.x, start.x + ink.x), fmin(least.y, start.y + ink.y)};
    most = (Point){fmax(most.x, start.x + ink.x + ink.width),
                   fmax(most.y, start.y + ink.y + ink.height)};
  }
  return (Box){least.x, least.y, most.x - least.x, most.y - least.y};
}

void caption_paint(Typesetter *typesetter, const Drawn *drawn, cairo_t *cr)
{
  bool as_outline = drawn->height > LARGEST_BITMAP &&
                    cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
  int number = 0;
  for (GSList *each = pango_layout_get_lines_readonly(layout_of(typesetter, drawn)); each;
       each = each->next) {
    Point start = start_of(each->data, number++, drawn);
    cairo_save(cr);
    cairo_move_to(cr, round(start.x), round(start.y));
    cairo_scale(cr, drawn->height / SET_SIZE, drawn->height / SET_SIZE);
    if (as_outline)
      pango_cairo_layout_line_path(cr, each->data);
    else
      pango_cairo_show_layout_line(cr, each->data);
    cairo_restore(cr);
    cairo_fill(cr);
  }
}
