/* A shape is one mark on a canvas, in the canvas's pixels, as a plain value. Shapes with the same
 * bytes look the same, which lets the window repaint only those that changed. */
#pragma once

#include "draw/painting.h"
#include "draw/palette.h"

#include <pango/pangocairo.h>

enum {
  MAX_SHAPE_POINTS = 17,
};

typedef struct {
  double x, y, width, height;
} Box;

typedef enum {
  SHAPE_BOX,
  SHAPE_ARC,
  SHAPE_PATH,
  SHAPE_TEXT,
  SHAPE_PAINTING, /* the one kind that may look different while its bytes stay the same */
} ShapeKind;

typedef struct {
  ShapeKind kind;
  int layer;
  Box bounds; /* whole pixels, but for a plain box or a painting; nothing is painted outside them */
  Colour colour;
  double width; /* of the line, or 0 to fill */
  bool dashed;
  union {
    struct {
      Box box;
      double corner;
    } box;
    struct {
      Point centre;
      double radius, from, to;
    } arc;
    struct {
      int count;
      Point points[MAX_SHAPE_POINTS];
    } path;
    struct {
      PangoLayout *layout; /* the canvas owns it */
      guint serial;        /* tells it from an older layout that had the same address */
      Point corner;
      Colour plate;
    } text;
    struct {
      Painting *of; /* the canvas owns it */
      double device_scale;
    } painting;
  };
} Shape;

/* A filled box with square corners, which is just its bounds in one colour. */
bool shape_is_plain_box(const Shape *shape);

/* `cr` must already be clipped to the shape's bounds. */
void shape_paint(const Shape *shape, cairo_t *cr);

void colour_use(Colour colour, cairo_t *cr);
