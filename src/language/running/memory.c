#include "language/running/memory.h"

#include <math.h>

enum {
  SHADOW_TAG = SHADOW_LOCKED - 1,
};

/* Returns all the shadows' bits together. */
static guint32 survey(Interpreter *in, const Expression *site, Pointer pointer, guint32 address,
                      size_t size)
{
  guint32 tag = pointer_tag(pointer);
  if (tag == 0 || address + size > STACK_END)
    fault_pointer(in, site, pointer);

  guint64 wanted = shadows_of(tag);
  guint64 differences = 0;
  size_t done = 0;
  for (guint64 four; done + 4 <= size; done += 4) {
    memcpy(&four, in->shadow + address + done, sizeof four);
    differences |= four ^ wanted;
  }
  for (; done < size; done++)
    differences |= in->shadow[address + done] ^ tag;
  differences |= differences >> 32;
  differences |= differences >> 16;
  if (differences & SHADOW_TAG)
    fault_pointer(in, site, pointer);
  return (guint16)differences;
}

bool memory_reach(Interpreter *in, const Expression *site, Pointer pointer, guint32 address,
                  size_t size)
{
  return survey(in, site, pointer, address, size) & SHADOW_SET;
}

/* Writing what is already there changes nothing, so a whole struct can be put back. */
static void check_locks(Interpreter *in, const Expression *site, guint32 address,
                        const guint8 *bytes, size_t size)
{
  for (size_t i = 0; i < size; i++)
    if ((in->shadow[address + i] & SHADOW_LOCKED) &&
        in->memory[address + i] != (bytes ? bytes[i] : 0))
      fault_locked(in, site, address + (guint32)i);
}

/* With no bytes, it writes zeros. */
void memory_write(Interpreter *in, const Expression *site, Pointer pointer, guint32 address,
                  const void *bytes, size_t size)
{
  if (survey(in, site, pointer, address, size) & SHADOW_LOCKED)
    check_locks(in, site, address, bytes, size);
  if (bytes)
    memmove(in->memory + address, bytes, size);
  else
    memset(in->memory + address, 0, size);
  for (size_t i = 0; address >= STACK_START && i < size; i++)
    in->shadow[address + i] |= SHADOW_SET;
}

void memory_store_slowly(Interpreter *in, const Instruction *at, Pointer pointer, guint32 address,
                         guint64 bits, size_t size)
{
  memory_write(in, site_of(in, at), pointer, address, &bits, size);
}

void memory_refuse_read(Interpreter *in, const Instruction *at, Pointer pointer, guint32 address)
{
  survey(in, site_of(in, at), pointer, address, 1);
  fault_unset(in, site_of(in, at));
}

typedef struct {
  Interpreter *in;
  const Expression *site;
} Inspection;

static void check_finite(TypeKind kind, int address, void *data)
{
  const Inspection *inspection = data;
  double value = kind_is_real(kind) ? value_read(kind, inspection->in->memory + address).real : 0;
  if (!isfinite(value))
    fault_not_finite(inspection->in, inspection->site, value);
}

/* A struct may be copied with some fields still lacking values, and they go on lacking them. In
 * the state, which always has values, they are zero. */
void memory_copy_slowly(Interpreter *in, const Instruction *at, Pointer to, Pointer from)
{
  const Expression *copy = site_of(in, at);
  guint32 source = (from + at->d) & ADDRESS_MASK;
  guint32 target = (to + (guint32)at->k) & ADDRESS_MASK;
  size_t size = at->m;
  if (!memory_reach(in, copy->right, from, source, size))
    fault_unset(in, copy->right);
  if (survey(in, copy->left, to, target, size) & SHADOW_LOCKED)
    check_locks(in, copy->left, target, in->memory + source, size);
  if (target < CONSTANTS_START && type_has_real(copy->type))
    type_each_number(copy->type, (int)source, NULL, check_finite, &(Inspection){in, copy->left});

  memmove(in->memory + target, in->memory + source, size);
  guint32 tag = pointer_tag(to);
  for (size_t i = 0; target >= STACK_START && i < size; i++)
    in->shadow[target + i] = (guint16)(tag | (in->shadow[source + i] & SHADOW_SET));
}

void memory_clear(Interpreter *in, const Instruction *at, Pointer to)
{
  memory_write(in, site_of(in, at), to, (to + (guint32)at->k) & ADDRESS_MASK, NULL, at->m);
}

Pointer memory_point_to(Interpreter *in, const Instruction *at, Pointer whole)
{
  guint32 address = (whole + (guint32)at->k) & ADDRESS_MASK;
  if (whole == 0 || (in->shadow[address] & SHADOW_TAG) != pointer_tag(whole))
    fault_pointer(in, site_of(in, at), whole);
  return pointer_new(address, at->m, pointer_generation(whole));
}

Pointer memory_refit(const Interpreter *in, Pointer pointer, guint32 item_size)
{
  guint32 end = pointer_start(pointer) + in->program->extents[pointer_extent(pointer)];
  bool fits = pointer == 0 || pointer_address(pointer) + item_size <= end;
  return fits ? pointer & ~POINTER_OUTSIDE : pointer | POINTER_OUTSIDE;
}

Pointer memory_move_to_edge(Interpreter *in, const Instruction *at, Pointer pointer, gint64 offset)
{
  if (at->m || offset < 0 || offset > in->program->extents[pointer_extent(pointer)])
    fault_move(in, at);
  return pointer == 0 ? 0 : pointer_at_offset(pointer, offset) | POINTER_OUTSIDE;
}
