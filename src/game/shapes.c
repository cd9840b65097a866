/* The library's shapes and text, and the brush that they are drawn with. */
#include "game/host.h"
#include "i18n/i18n.h"

enum {
  WHITE = 0xFFFFFF,
};

Brush brush_new(void)
{
  return (Brush){.colour = WHITE, .opacity = 1, .thickness = 2, .text_size = 20, .sprite_size = 4};
}

Drawn *host_add(Host *host, NativeCall *call, Drawn drawn, int point_count)
{
  GArray *list = host->frame->drawn;
  if (list->len == MAX_DRAWN)
    call_stop(call, N_("This draws more than %d things at once, which is the most that fit."),
              MAX_DRAWN);
  if (host->frame->bytes > MAX_FRAME_BYTES)
    call_stop(call, N_("This draws more text and pictures at once than there is room for."));

  call_charge(call, COST_OF_SHAPE);
  const Brush *brush = &host->brush;
  for (int i = 0; i < point_count; i++)
    drawn.points[i] =
      (Point){drawn.points[i].x - brush->camera.x, drawn.points[i].y - brush->camera.y};
  drawn.colour = brush->colour;
  drawn.opacity = brush->opacity;
  drawn.camera = brush->camera;
  drawn.call = call_span(call);
  drawn.line = call_line(call);
  g_array_append_val(list, drawn);
  return &g_array_index(list, Drawn, list->len - 1);
}

static Point point_at(NativeCall *call, int index)
{
  double x = call_number(call, index);
  return (Point){x, call_number(call, index + 1)};
}

static guint32 colour_given(NativeCall *call)
{
  gint64 colour = call_argument(call, 0).whole;
  if (colour < 0 || colour > WHITE)
    call_stop(call, N_("%d is no colour. Use a name such as RED, or rgb(255, 0, 0)."), (int)colour);
  return (guint32)colour;
}

static Value background(NativeCall *call)
{
  Frame *frame = host_to_draw(call, "background")->frame;
  frame->background = colour_given(call);
  g_array_set_size(frame->drawn, 0);
  return (Value){0};
}

static Value colour(NativeCall *call)
{
  Brush *brush = &host_to_draw(call, "colour")->brush;
  brush->colour = colour_given(call);
  return (Value){0};
}

static Value opacity(NativeCall *call)
{
  Brush *brush = &host_to_draw(call, "opacity")->brush;
  brush->opacity = clamp(call_number(call, 0), 0, 1);
  return (Value){0};
}

static Value thickness(NativeCall *call)
{
  Brush *brush = &host_to_draw(call, "thickness")->brush;
  brush->thickness = fmax(call_number(call, 0), 0);
  return (Value){0};
}

static Value text_size(NativeCall *call)
{
  Brush *brush = &host_to_draw(call, "text_size")->brush;
  brush->text_size = clamp(call_number(call, 0), 0, TALLEST_TEXT);
  return (Value){0};
}

static Value camera(NativeCall *call)
{
  Brush *brush = &host_to_draw(call, "camera")->brush;
  brush->camera = point_at(call, 0);
  return (Value){0};
}

static Value rectangle(NativeCall *call)
{
  Host *host = host_to_draw(call, "rectangle");
  Point corner = point_at(call, 0);
  Point size = point_at(call, 2);
  host_add(host, call,
           (Drawn){.kind = DRAWN_RECTANGLE,
                   .points = {{corner.x + MIN(size.x, 0), corner.y + MIN(size.y, 0)}},
                   .width = fabs(size.x),
                   .height = fabs(size.y)},
           1);
  return (Value){0};
}

static Value add_round(NativeCall *call, DrawnKind kind, const char *name)
{
  Host *host = host_to_draw(call, name);
  Drawn drawn = {.kind = kind, .points = {point_at(call, 0)}, .thickness = host->brush.thickness};
  drawn.width = drawn.height = 2 * fmax(call_number(call, 2), 0);
  host_add(host, call, drawn, 1);
  return (Value){0};
}

static Value circle(NativeCall *call)
{
  return add_round(call, DRAWN_CIRCLE, "circle");
}

static Value ring(NativeCall *call)
{
  return add_round(call, DRAWN_RING, "ring");
}

static Value add_corners(NativeCall *call, DrawnKind kind, const char *name, int count)
{
  Host *host = host_to_draw(call, name);
  Drawn drawn = {.kind = kind, .thickness = host->brush.thickness};
  for (int i = 0; i < count; i++)
    drawn.points[i] = point_at(call, 2 * i);
  host_add(host, call, drawn, count);
  return (Value){0};
}

static Value line(NativeCall *call)
{
  return add_corners(call, DRAWN_LINE, "line", 2);
}

static Value triangle(NativeCall *call)
{
  return add_corners(call, DRAWN_TRIANGLE, "triangle", 3);
}

static Value add_text(NativeCall *call, DrawnKind kind, const char *name)
{
  Host *host = host_to_draw(call, name);
  Drawn drawn = {.kind = kind, .points = {point_at(call, 0)}, .height = host->brush.text_size};
  const GString *words = call_format(call, 2);
  drawn.text = frame_keep_text(host->frame, words->str, MIN(words->len, LONGEST_TEXT));
  host_add(host, call, drawn, 1);
  return (Value){0};
}

static Value text(NativeCall *call)
{
  return add_text(call, DRAWN_TEXT, "text");
}

static Value title(NativeCall *call)
{
  return add_text(call, DRAWN_TITLE, "title");
}

const Native shape_natives[] = {
  {.name = "background", .call = background},
  {.name = "colour", .call = colour},
  {.name = "color", .call = colour},
  {.name = "opacity", .call = opacity},
  {.name = "thickness", .call = thickness},
  {.name = "text_size", .call = text_size},
  {.name = "camera", .call = camera},
  {.name = "rectangle", .call = rectangle},
  {.name = "circle", .call = circle},
  {.name = "ring", .call = ring},
  {.name = "line", .call = line},
  {.name = "triangle", .call = triangle},
  {.name = "text", .call = text, .takes_format = true},
  {.name = "title", .call = title, .takes_format = true},
  {0},
};
