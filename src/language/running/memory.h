/* Uses of memory through a pointer. The usual case is inline, and is one look at the shadow. */
#pragma once

#include "language/running/faults.h"

#include <string.h>

/* A sanitizer's checks, copied into each of the interpreter's handlers, take minutes to compile. */
#ifdef SANITIZED
#define ALWAYS_INLINE static __attribute__((noinline, unused))
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif

/* `site` is what to blame. Each of these returns only if all is well. */

/* The bytes are all in the pointer's variable, which is alive. Returns whether any has a value. */
bool memory_reach(Interpreter *in, const Expression *site, Pointer pointer, guint32 address,
                  size_t size);
void memory_write(Interpreter *in, const Expression *site, Pointer pointer, guint32 address,
                  const void *bytes, size_t size);
FAULT void memory_refuse_read(Interpreter *in, const Instruction *at, Pointer pointer,
                              guint32 address);

/* The instructions of these names. */
void memory_copy_slowly(Interpreter *in, const Instruction *at, Pointer to, Pointer from);
void memory_clear(Interpreter *in, const Instruction *at, Pointer to);
Pointer memory_point_to(Interpreter *in, const Instruction *at, Pointer whole);
Pointer memory_refit(const Interpreter *in, Pointer pointer, guint32 item_size);
Pointer memory_move_to_edge(Interpreter *in, const Instruction *at, Pointer pointer, gint64 offset);

/* NaN and the infinities have every bit of the exponent set, whether two floats or a double. */
ALWAYS_INLINE bool may_not_be_finite(guint64 word)
{
  enum {
    FLOAT_EXPONENT = 0x7F800000
  };
  return (word & FLOAT_EXPONENT) == FLOAT_EXPONENT ||
         (word >> 32 & FLOAT_EXPONENT) == FLOAT_EXPONENT;
}

/* Four shadows at once. */
ALWAYS_INLINE guint64 shadows_of(guint32 shadow)
{
  return shadow * 0x0001000100010001ULL;
}

ALWAYS_INLINE const guint8 *memory_to_read(Interpreter *in, const Instruction *at, Pointer pointer,
                                           guint32 offset)
{
  guint32 address = (pointer + offset) & ADDRESS_MASK;
  if (G_UNLIKELY((in->shadow[address] | SHADOW_LOCKED) !=
                 (pointer_tag(pointer) | SHADOW_SET | SHADOW_LOCKED)))
    memory_refuse_read(in, at, pointer, address);
  return in->memory + address;
}

/* Whether up to eight bytes are the pointer's, have a value and may be changed. */
ALWAYS_INLINE bool memory_is_plain(const Interpreter *in, Pointer pointer, guint32 address,
                                   size_t size)
{
  guint64 wanted = shadows_of(pointer_tag(pointer) | SHADOW_SET);
  guint64 shadows[2] = {wanted, wanted};
  memcpy(&shadows[0], in->shadow + address, MIN(size, 4) * sizeof(guint16));
  if (size > 4)
    memcpy(&shadows[1], in->shadow + address + 4, sizeof(guint64));
  return shadows[0] == wanted && shadows[1] == wanted;
}

/* `bits` has the value's bytes. */
void memory_store_slowly(Interpreter *in, const Instruction *at, Pointer pointer, guint32 address,
                         guint64 bits, size_t size);

ALWAYS_INLINE void memory_store(Interpreter *in, const Instruction *at, Pointer pointer,
                                guint32 offset, guint64 bits, size_t size)
{
  guint32 address = (pointer + offset) & ADDRESS_MASK;
  if (G_LIKELY(memory_is_plain(in, pointer, address, size)))
    memcpy(in->memory + address, &bits, size);
  else
    memory_store_slowly(in, at, pointer, address, bits, size);
}

/* The size is a multiple of eight. */
ALWAYS_INLINE void memory_mark(Interpreter *in, guint32 address, guint32 size, guint32 shadow)
{
  guint64 shadows[2] = {shadows_of(shadow), shadows_of(shadow)};
  for (guint32 done = 0; done < size; done += 8)
    memcpy(in->shadow + address + done, shadows, sizeof shadows);
}

ALWAYS_INLINE Pointer memory_declare(Interpreter *in, const Instruction *at)
{
  guint32 address = in->top - (guint32)at->k;
  in->generation = in->generation + 1 < GENERATION_COUNT
                     ? MAX(in->generation, GENERATION_LASTING) + 1
                     : GENERATION_LASTING + 1;
  guint64 shadows = shadows_of(in->generation | (at->b ? SHADOW_SET : 0));
  for (guint32 each = address; each < address + at->m; each += 8) {
    memset(in->memory + each, 0, 8 + PADDING);
    memcpy(in->shadow + each, (guint64[]){shadows, shadows}, 2 * sizeof shadows);
  }
  return pointer_new(address, at->c, in->generation);
}

/* The usual copy: whole words that all have values, none of them NaN, to where nothing is locked.
 * If it turns out to be another kind, the slow way starts again, and this returns true. */
ALWAYS_INLINE bool memory_copy(Interpreter *in, const Instruction *at, Pointer to, Pointer from)
{
  guint32 source = (from + at->d) & ADDRESS_MASK;
  guint32 target = (to + (guint32)at->k) & ADDRESS_MASK;
  guint64 set = shadows_of(SHADOW_SET);
  guint64 wanted = shadows_of(pointer_tag(to)) | set;
  guint32 done = 0;
  for (guint64 word, shadows[2]; done + 8 <= at->m && pointer_tag(to) != 0; done += 8) {
    memcpy(&word, in->memory + source + done, sizeof word);
    memcpy(shadows, in->shadow + target + done, sizeof shadows);
    if (!memory_is_plain(in, from, source + done, 8) || (shadows[0] | set) != wanted ||
        (shadows[1] | set) != wanted || (target < CONSTANTS_START && may_not_be_finite(word)))
      break;
    memcpy(in->memory + target + done, &word, sizeof word);
    memcpy(in->shadow + target + done, (guint64[]){wanted, wanted}, sizeof shadows);
  }
  if (done < at->m)
    memory_copy_slowly(in, at, to, from);
  return done < at->m;
}

ALWAYS_INLINE Pointer pointer_at_offset(Pointer pointer, gint64 offset)
{
  return (pointer & ~(POINTER_OUTSIDE | ADDRESS_MASK)) |
         ((pointer_start(pointer) + offset) & ADDRESS_MASK);
}

ALWAYS_INLINE Pointer memory_move(Interpreter *in, const Instruction *at, Pointer pointer,
                                  int count)
{
  gint64 offset = (gint64)pointer_address(pointer) - pointer_start(pointer) + (gint64)count * at->k;
  if (G_UNLIKELY(offset < 0 || offset + at->c > in->program->extents[pointer_extent(pointer)]))
    return memory_move_to_edge(in, at, pointer, offset);
  return pointer_at_offset(pointer, offset);
}
