/* A program's pointer is never an address of Rebote's. Its 64 bits say where it points in the
 * program's own memory, and all that is needed to check a use of it:
 *
 *   63       62 … 50      49 … 40   39 … 20   19 … 0
 *   outside  generation   extent    start     address
 *
 * It may move within the array that begins at `start`, whose size is in the program's table of
 * extents. It is `outside` when no whole item is left there. Each local variable gets a new
 * generation, so a pointer to one that is gone does not fit whatever has taken its place.
 * A pointer to a function has only an address: the function's number. */
#pragma once

#include <glib.h>

typedef guint64 Pointer;

enum {
  ADDRESS_BITS = 20,
  ADDRESS_MASK = (1 << ADDRESS_BITS) - 1,
  MAX_EXTENTS = 1 << 10,
  TAG_SHIFT = 50,
  GENERATION_LASTING = 1,
  GENERATION_COUNT = 1 << 13,
};

#define POINTER_OUTSIDE ((Pointer)1 << 63)

static inline guint32 pointer_address(Pointer pointer)
{
  return pointer & ADDRESS_MASK;
}

static inline guint32 pointer_start(Pointer pointer)
{
  return (pointer >> ADDRESS_BITS) & ADDRESS_MASK;
}

static inline guint32 pointer_extent(Pointer pointer)
{
  return (pointer >> 2 * ADDRESS_BITS) % MAX_EXTENTS;
}

/* Its generation, with `outside` above it. */
static inline guint32 pointer_tag(Pointer pointer)
{
  return (guint32)(pointer >> TAG_SHIFT);
}

static inline guint32 pointer_generation(Pointer pointer)
{
  return pointer_tag(pointer) % GENERATION_COUNT;
}

static inline Pointer pointer_new(guint32 address, guint32 extent, guint32 generation)
{
  return (Pointer)generation << TAG_SHIFT | (Pointer)extent << 2 * ADDRESS_BITS |
         (Pointer)address << ADDRESS_BITS | address;
}
