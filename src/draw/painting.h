/* A painting is a part of a canvas that is too busy to have a Shape for each thing in it, such as
 * what a game file draws. It works in screen dots, counted from its own top left corner. */
#pragma once

#include "engine/prelude.h"

#include <cairo.h>

typedef struct Painting Painting;

typedef struct {
  Painting *(*create)(void);
  void (*free)(Painting *painting);
  /* All of it, for a file. */
  void (*paint)(Painting *painting, cairo_t *cr);
  /* For the window: brings its bitmap up to date, and adds the dots that changed to the region.
   * The bitmap stays the same one for as long as the painting keeps its size. */
  cairo_surface_t *(*update)(Painting *painting, cairo_region_t *changed);
} PaintingKind;

/* The first member of each kind's own struct. The canvas fills it in. */
struct Painting {
  const PaintingKind *kind;
  int width, height;
  Point origin; /* the game's place (x, y) is at origin + (x, y) · scale */
  double scale;
};
