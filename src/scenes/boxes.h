/* Ways to say where a box is, for every scene's view. */
#pragma once

#include "draw/shape.h"

static inline Box box_around(Point centre, double width, double height)
{
  return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Box square_around(Point centre, double side)
{
  return box_around(centre, side, side);
}

/* From any corner to the opposite one. */
static inline Box box_between(Point a, Point b)
{
  return (Box){fmin(a.x, b.x), fmin(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y)};
}

/* Larger by this much on every side. */
static inline Box box_grown(Box box, double margin)
{
  return (Box){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}
