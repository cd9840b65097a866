/* A canvas collects shapes, for the window to show or for Cairo to write to a file.
 *
 * Places and radii are in the game's own coordinates. Line widths and text are in screen pixels,
 * so they stay readable at any size. Anything that is not a finite number is simply not drawn. */
#pragma once

#include "draw/shape.h"

typedef struct Canvas Canvas;

typedef struct {
  Ink ink;
  double fade;  /* 0 is solid and 1 invisible */
  double width; /* 0 fills the shape */
  bool dashed;
} Pen;

typedef enum {
  ANCHOR_CENTRE,
  ANCHOR_LEFT, /* the place is the middle of the text's left side */
  ANCHOR_RIGHT,
  ANCHOR_TOP,
  ANCHOR_BOTTOM,
} Anchor;

typedef struct {
  Ink ink;
  double fade;
  Anchor anchor;
  double size;   /* 0 is the usual size, and 2 twice that */
  double height; /* instead of a size: the font's height in the game's coordinates */
  bool bold, monospace;
  bool label;  /* on a plate, and moved into view if it would be cut off */
  bool bubble; /* a label whose plate is solid and round, to be read over any picture */
} Lettering;

/* What a canvas is drawn for. */
typedef struct {
  Theme theme;
  double device_scale; /* screen dots to a pixel, for crisp edges */
  double text_size;    /* in pixels */
  bool still;          /* the user wants no motion that is only for show */
} Medium;

double on_whole_dot(double pixels, double device_scale);

Canvas *canvas_new(void);
void canvas_free(Canvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Canvas, canvas_free)

void canvas_clear(Canvas *canvas, Medium medium);

/* For a picture so small that readable text would cover it. */
void canvas_shrink_text(Canvas *canvas, double factor);

/* The scenery takes this hue (see tint.h) until the canvas is cleared. */
void canvas_tint(Canvas *canvas, int hue);

bool canvas_is_still(const Canvas *canvas);

/* Maps the game's coordinates to a window in the canvas, outside which nothing is drawn. */
typedef struct {
  Box window;
  Point origin;
  double scale;
} Camera;

/* The largest view of all of `world` that fits in the middle of `window`. */
Camera camera_fitting(Box world, Box window);
Point camera_to_canvas(const Camera *camera, Point place);
Point camera_to_game(const Camera *camera, Point pixel);

void canvas_use_camera(Canvas *canvas, Camera camera);
Camera canvas_camera(const Canvas *canvas);

/* So many screen pixels, as a distance in the game: for gaps and marks of a steady size. */
double canvas_pixels(const Canvas *canvas, double pixels);

/* The height of a line of usual text, as a distance in the game. */
double canvas_line_height(const Canvas *canvas);

/* The part of the game's plane that is in view. */
Box canvas_visible(const Canvas *canvas);

/* The window compares each layer's shapes, in order, with the last frame's. Start a new layer
 * after shapes whose number varies, so that the ones that follow keep their places. */
void canvas_next_layer(Canvas *canvas);

void canvas_box(Canvas *canvas, Box box, Pen pen);
void canvas_round_box(Canvas *canvas, Box box, double corner, Pen pen);
void canvas_circle(Canvas *canvas, Point centre, double radius, Pen pen);
/* Angles are the game's: 0 is up, and they grow clockwise. */
void canvas_arc(Canvas *canvas, Point centre, double radius, double from, double to, Pen pen);
void canvas_line(Canvas *canvas, Point from, Point to, Pen pen);
/* A line through any number of points, or a filled polygon of up to MAX_SHAPE_POINTS. */
void canvas_path(Canvas *canvas, const Point *points, int count, Pen pen);
void canvas_text(Canvas *canvas, Point place, Lettering lettering, const char *format, ...)
  G_GNUC_PRINTF(4, 5);

/* A painting that covers this box, for the caller to fill; or NULL if none of the box is in view.
 * The canvas hands out the same ones at each frame, so they can keep what has not changed. */
Painting *canvas_painting(Canvas *canvas, const PaintingKind *kind, Box box);

/* An array of Shape, from back to front. */
const GArray *canvas_shapes(const Canvas *canvas);

void canvas_paint(const Canvas *canvas, cairo_t *cr);
