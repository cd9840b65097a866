#include "draw/canvas.h"

#include "draw/tint.h"
#include "draw/typesetter.h"

#include <math.h>
#include <string.h>

/* Buggy rules send things anywhere, and Cairo is slow, then wrong, far from the origin. */
static const double FARTHEST = 30000;

static const double BUBBLE_PADDING = 5;

struct Canvas {
  GArray *shapes;
  Typesetter *typesetter;
  Medium medium;
  Colour inks[INK_COUNT];
  Camera camera;
  int layer;
  GPtrArray *paintings;
  guint paintings_used;
};

static void painting_free(void *data)
{
  Painting *painting = data;
  painting->kind->free(painting);
}

Canvas *canvas_new(void)
{
  Canvas *canvas = g_new0(Canvas, 1);
  canvas->shapes = g_array_new(FALSE, TRUE, sizeof(Shape));
  canvas->typesetter = typesetter_new();
  canvas->paintings = g_ptr_array_new_with_free_func(painting_free);
  return canvas;
}

void canvas_free(Canvas *canvas)
{
  g_array_unref(canvas->shapes);
  typesetter_free(canvas->typesetter);
  g_ptr_array_unref(canvas->paintings);
  g_free(canvas);
}

void canvas_clear(Canvas *canvas, Medium medium)
{
  g_array_set_size(canvas->shapes, 0);
  typesetter_tidy(canvas->typesetter);
  canvas->medium = medium;
  canvas->layer = 0;
  canvas->paintings_used = 0;
  canvas_tint(canvas, 0);
}

void canvas_tint(Canvas *canvas, int hue)
{
  for (Ink ink = 0; ink < INK_COUNT; ink++)
    canvas->inks[ink] = tinted_colour(canvas->medium.theme, ink, hue);
}

bool canvas_is_still(const Canvas *canvas)
{
  return canvas->medium.still;
}

void canvas_shrink_text(Canvas *canvas, double factor)
{
  canvas->medium.text_size *= factor;
}

Camera camera_fitting(Box world, Box window)
{
  double scale = fmax(fmin(window.width / world.width, window.height / world.height), 1e-3);
  return (Camera){
    .window = window,
    .origin = {window.x + window.width / 2 - (world.x + world.width / 2) * scale,
               window.y + window.height / 2 - (world.y + world.height / 2) * scale},
    .scale = scale,
  };
}

Point camera_to_canvas(const Camera *camera, Point place)
{
  return (Point){camera->origin.x + place.x * camera->scale,
                 camera->origin.y + place.y * camera->scale};
}

Point camera_to_game(const Camera *camera, Point pixel)
{
  return (Point){(pixel.x - camera->origin.x) / camera->scale,
                 (pixel.y - camera->origin.y) / camera->scale};
}

void canvas_use_camera(Canvas *canvas, Camera camera)
{
  canvas->camera = camera;
}

Camera canvas_camera(const Canvas *canvas)
{
  return canvas->camera;
}

double canvas_pixels(const Canvas *canvas, double pixels)
{
  return pixels / canvas->camera.scale;
}

/* Text grows with the stage, but more slowly. Even a user's large text must leave it in view. */
static double usual_text_size(const Canvas *canvas)
{
  double scale = canvas->camera.scale;
  return round(fmin(canvas->medium.text_size * clamp(sqrt(scale), 0.8, 1.6), fmax(24 * scale, 12)));
}

double canvas_line_height(const Canvas *canvas)
{
  return canvas_pixels(canvas, usual_text_size(canvas) * 1.5);
}

Box canvas_visible(const Canvas *canvas)
{
  Box window = canvas->camera.window;
  Point corner = camera_to_game(&canvas->camera, (Point){window.x, window.y});
  return (Box){corner.x, corner.y, canvas_pixels(canvas, window.width),
               canvas_pixels(canvas, window.height)};
}

void canvas_next_layer(Canvas *canvas)
{
  canvas->layer++;
}

/* To a sixteenth of a pixel, so that what stands still is the same shape despite rounding. */
static double steadied(double pixels)
{
  return round(CLAMP(pixels, -FARTHEST, FARTHEST) * 16) / 16;
}

static Point to_canvas(const Canvas *canvas, Point place)
{
  Point pixel = camera_to_canvas(&canvas->camera, place);
  return (Point){steadied(pixel.x), steadied(pixel.y)};
}

double on_whole_dot(double pixels, double device_scale)
{
  return round(pixels * device_scale) / device_scale;
}

static double snap(const Canvas *canvas, double pixels)
{
  return on_whole_dot(pixels, canvas->medium.device_scale);
}

static Box snapped(const Canvas *canvas, Box box)
{
  Point from = {snap(canvas, box.x), snap(canvas, box.y)};
  return (Box){from.x, from.y, snap(canvas, box.x + box.width) - from.x,
               snap(canvas, box.y + box.height) - from.y};
}

static Box grown(Box box, double margin)
{
  double left = floor(box.x - margin);
  double top = floor(box.y - margin);
  return (Box){left, top, ceil(box.x + box.width + margin) - left,
               ceil(box.y + box.height + margin) - top};
}

/* A new shape, all zero but for what every kind has; or NULL when none of it is in view. */
static Shape *add_shape(Canvas *canvas, ShapeKind kind, Box bounds, Pen pen)
{
  Box window = canvas->camera.window;
  double left = fmax(bounds.x, window.x);
  double top = fmax(bounds.y, window.y);
  double right = fmin(bounds.x + bounds.width, window.x + window.width);
  double bottom = fmin(bounds.y + bounds.height, window.y + window.height);
  if (left >= right || top >= bottom)
    return NULL;

  g_array_set_size(canvas->shapes, canvas->shapes->len + 1);
  Shape *shape = &g_array_index(canvas->shapes, Shape, canvas->shapes->len - 1);
  shape->kind = kind;
  shape->layer = canvas->layer;
  shape->bounds = (Box){left, top, right - left, bottom - top};
  shape->colour = canvas->inks[pen.ink];
  shape->colour.alpha = (float)clamp(1 - pen.fade, 0, 1);
  shape->width = pen.width;
  shape->dashed = pen.dashed;
  return shape;
}

/* A level or upright line as a thin box, which is crisper, and far cheaper to paint. */
static void add_bar(Canvas *canvas, Point from, Point to, Pen pen)
{
  double thick = canvas_pixels(canvas, snap(canvas, fmax(pen.width, 1)));
  Box bar = {fmin(from.x, to.x) - thick / 2, fmin(from.y, to.y) - thick / 2,
             fabs(to.x - from.x) + thick, fabs(to.y - from.y) + thick};
  canvas_round_box(canvas, bar, 0, (Pen){.ink = pen.ink, .fade = pen.fade});
}

void canvas_box(Canvas *canvas, Box box, Pen pen)
{
  if (pen.width == 0 || pen.dashed) {
    canvas_round_box(canvas, box, 0, pen);
    return;
  }
  Point corners[] = {{box.x, box.y},
                     {box.x + box.width, box.y},
                     {box.x + box.width, box.y + box.height},
                     {box.x, box.y + box.height}};
  for (int side = 0; side < 4; side++)
    add_bar(canvas, corners[side], corners[(side + 1) % 4], pen);
}

void canvas_round_box(Canvas *canvas, Box box, double corner, Pen pen)
{
  if (!isfinite(box.x + box.y + box.width + box.height + corner))
    return;
  Point a = to_canvas(canvas, (Point){box.x, box.y});
  Point b = to_canvas(canvas, (Point){box.x + box.width, box.y + box.height});
  Box pixels = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y)};

  bool plain = pen.width == 0 && corner == 0;
  if (plain)
    pixels = snapped(canvas, pixels);
  Shape *shape = add_shape(canvas, SHAPE_BOX, plain ? pixels : grown(pixels, pen.width), pen);
  if (shape) {
    shape->box.box = pixels;
    shape->box.corner = fmax(corner, 0) * canvas->camera.scale;
  }
}

void canvas_circle(Canvas *canvas, Point centre, double radius, Pen pen)
{
  canvas_arc(canvas, centre, radius, 0, 2 * PI, pen);
}

void canvas_arc(Canvas *canvas, Point centre, double radius, double from, double to, Pen pen)
{
  if (!isfinite(centre.x + centre.y + radius + from + to))
    return;
  Point middle = to_canvas(canvas, centre);
  double reach = steadied(clamp(radius * canvas->camera.scale, 0, FARTHEST / 8));
  Box bounds = grown((Box){middle.x, middle.y, 0, 0}, reach + pen.width);
  Shape *shape = add_shape(canvas, SHAPE_ARC, bounds, pen);
  if (shape) {
    shape->arc.centre = middle;
    shape->arc.radius = reach;
    shape->arc.from = fmod(fmin(from, to), 2 * PI);
    shape->arc.to = shape->arc.from + fmin(fabs(to - from), 2 * PI);
  }
}

void canvas_line(Canvas *canvas, Point from, Point to, Pen pen)
{
  pen.width = pen.width > 0 ? pen.width : 1;
  if (!pen.dashed && (fabs(from.x - to.x) < 1e-9 || fabs(from.y - to.y) < 1e-9))
    add_bar(canvas, from, to, pen);
  else
    canvas_path(canvas, (Point[]){from, to}, 2, pen);
}

static void add_short_path(Canvas *canvas, const Point *points, int count, Pen pen)
{
  Point pixels[MAX_SHAPE_POINTS];
  Point least = {INFINITY, INFINITY};
  Point most = {-INFINITY, -INFINITY};
  for (int i = 0; i < count; i++) {
    if (!isfinite(points[i].x + points[i].y))
      return;
    pixels[i] = to_canvas(canvas, points[i]);
    least = (Point){fmin(least.x, pixels[i].x), fmin(least.y, pixels[i].y)};
    most = (Point){fmax(most.x, pixels[i].x), fmax(most.y, pixels[i].y)};
  }
  Box bounds = grown((Box){least.x, least.y, most.x - least.x, most.y - least.y}, pen.width);
  Shape *shape = add_shape(canvas, SHAPE_PATH, bounds, pen);
  if (shape) {
    shape->path.count = count;
    memcpy(shape->path.points, pixels, (size_t)count * sizeof *pixels);
  }
}

void canvas_path(Canvas *canvas, const Point *points, int count, Pen pen)
{
  for (int first = 0; first < count - 1; first += MAX_SHAPE_POINTS - 1)
    add_short_path(canvas, points + first, MIN(count - first, MAX_SHAPE_POINTS), pen);
}

static Box place_text(const Canvas *canvas, Point pixel, const SetText *set, Lettering lettering)
{
  static const Point shares[] = {
    [ANCHOR_CENTRE] = {0.5, 0.5}, [ANCHOR_LEFT] = {0, 0.5},   [ANCHOR_RIGHT] = {1, 0.5},
    [ANCHOR_TOP] = {0.5, 0},      [ANCHOR_BOTTOM] = {0.5, 1},
  };
  Box box = {pixel.x - set->width * shares[lettering.anchor].x,
             pixel.y - set->height * shares[lettering.anchor].y, set->width, set->height};
  if (lettering.label) {
    Box window = canvas->camera.window;
    double margin = lettering.bubble ? BUBBLE_PADDING : 0;
    box.x = clamp(box.x, window.x + 6 + margin, window.x + window.width - box.width - 6 - margin);
    box.y = clamp(box.y, window.y + 4 + margin, window.y + window.height - box.height - 4 - margin);
  }
  return (Box){round(box.x), round(box.y), box.width, box.height};
}

static void add_bubble(Canvas *canvas, Box pixels)
{
  Shape *shape = add_shape(canvas, SHAPE_BOX, pixels, (Pen){.ink = INK_BACKGROUND});
  if (shape) {
    shape->box.box = pixels;
    shape->box.corner = BUBBLE_PADDING;
  }
}

void canvas_text(Canvas *canvas, Point place, Lettering lettering, const char *format, ...)
{
  if (!isfinite(place.x + place.y))
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  double size = lettering.height > 0
                  ? lettering.height * canvas->camera.scale
                  : usual_text_size(canvas) * (lettering.size > 0 ? lettering.size : 1);
  /* Each size is another font to find and load, so there are none between whole dots. */
  Font font = {.size = snap(canvas, clamp(size, 1, 400)),
               .bold = lettering.bold,
               .monospace = lettering.monospace,
               .widest = MAX((int)canvas->camera.window.width - 12, 1)};
  const SetText *set = typesetter_set(canvas->typesetter, text, font);
  Box box = place_text(canvas, to_canvas(canvas, place), set, lettering);

  Box plate = {box.x - 4, box.y, box.width + 8, box.height};
  if (lettering.bubble)
    add_bubble(canvas, grown(plate, BUBBLE_PADDING));
  Shape *shape =
    add_shape(canvas, SHAPE_TEXT, plate, (Pen){.ink = lettering.ink, .fade = lettering.fade});
  if (!shape)
    return;
  shape->text.layout = set->layout;
  shape->text.serial = set->serial;
  shape->text.corner = (Point){box.x, box.y};
  shape->text.plate = canvas->inks[INK_BACKGROUND];
  shape->text.plate.alpha = lettering.label ? 0.8F : 0;
}

static Painting *next_painting(Canvas *canvas, const PaintingKind *kind)
{
  if (canvas->paintings_used == canvas->paintings->len) {
    Painting *created = kind->create();
    created->kind = kind;
    g_ptr_array_add(canvas->paintings, created);
  }
  Painting *painting = canvas->paintings->pdata[canvas->paintings_used++];
  g_assert(painting->kind == kind);
  return painting;
}

Painting *canvas_painting(Canvas *canvas, const PaintingKind *kind, Box box)
{
  const Camera *camera = &canvas->camera;
  Point corner = camera_to_canvas(camera, (Point){box.x, box.y});
  Box pixels = {corner.x, corner.y, box.width * camera->scale, box.height * camera->scale};
  Shape *shape = add_shape(canvas, SHAPE_PAINTING, pixels, (Pen){0});
  if (!shape)
    return NULL;

  double dots = shape->painting.device_scale = canvas->medium.device_scale;
  Box bounds = shape->bounds = snapped(canvas, shape->bounds);
  Painting *painting = shape->painting.of = next_painting(canvas, kind);
  painting->width = MAX((int)round(bounds.width * dots), 1);
  painting->height = MAX((int)round(bounds.height * dots), 1);
  painting->origin =
    (Point){(camera->origin.x - bounds.x) * dots, (camera->origin.y - bounds.y) * dots};
  painting->scale = camera->scale * dots;
  return painting;
}

const GArray *canvas_shapes(const Canvas *canvas)
{
  return canvas->shapes;
}

void canvas_paint(const Canvas *canvas, cairo_t *cr)
{
  for (guint i = 0; i < canvas->shapes->len; i++) {
    const Shape *shape = &g_array_index(canvas->shapes, Shape, i);
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_rectangle(cr, shape->bounds.x, shape->bounds.y, shape->bounds.width,
                    shape->bounds.height);
    cairo_clip(cr);
    shape_paint(shape, cr);
    cairo_restore(cr);
  }
}
