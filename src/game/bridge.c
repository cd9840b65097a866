#include "game/bridge.h"

#include "engine/number.h"

#include <string.h>

/* So many numbers that lie side by side in both programs. */
typedef struct {
  size_t from, to;
  TypeKind from_kind, to_kind;
  size_t count;
  bool is_const;
} Plank;

struct Bridge {
  GArray *planks;
};

typedef struct {
  const Program *from, *to;
  int length;
  GArray *planks;
} Builder;

static size_t plank_size(const Plank *plank)
{
  return plank->count * (size_t)kind_size(plank->from_kind);
}

static bool goes_on(const Plank *last, const Plank *next)
{
  return last->from_kind == last->to_kind && next->from_kind == last->from_kind &&
         next->to_kind == last->to_kind && next->is_const == last->is_const &&
         next->from == last->from + plank_size(last) && next->to == last->to + plank_size(last);
}

static void pair_up(const Global *global, void *data)
{
  Builder *builder = data;
  Global other;
  if (!global->is_kept || global->declared_at >= builder->length ||
      !program_find_global(builder->from, global->name, &other) || !other.is_kept)
    return;
  Plank plank = {.from = other.offset,
                 .to = global->offset,
                 .from_kind = other.kind,
                 .to_kind = global->kind,
                 .count = 1,
                 .is_const = global->is_const};
  GArray *planks = builder->planks;
  if (planks->len > 0 && goes_on(&g_array_index(planks, Plank, planks->len - 1), &plank))
    g_array_index(planks, Plank, planks->len - 1).count++;
  else
    g_array_append_val(planks, plank);
}

Bridge *bridge_new(const Program *from, const Program *to, int length)
{
  Bridge *bridge = g_new(Bridge, 1);
  bridge->planks = g_array_new(FALSE, FALSE, sizeof(Plank));
  program_each_global(to, pair_up, &(Builder){from, to, length, bridge->planks});
  return bridge;
}

void bridge_free(Bridge *bridge)
{
  g_array_unref(bridge->planks);
  g_free(bridge);
}

void bridge_carry(const Bridge *bridge, const guint8 *from, guint8 *to)
{
  for (guint i = 0; i < bridge->planks->len; i++) {
    const Plank *plank = &g_array_index(bridge->planks, Plank, i);
    Value value;
    if (plank->from_kind == plank->to_kind)
      memcpy(to + plank->to, from + plank->from, plank_size(plank));
    else if (value_convert(value_read(plank->from_kind, from + plank->from), plank->from_kind,
                           plank->to_kind, &value))
      value_write(plank->to_kind, to + plank->to, value);
  }
}

bool bridge_cross(const Bridge *bridge, guint64 *offset)
{
  for (guint i = 0; i < bridge->planks->len; i++) {
    const Plank *plank = &g_array_index(bridge->planks, Plank, i);
    if (*offset - plank->from < plank_size(plank)) {
      *offset += plank->to - plank->from;
      return true;
    }
  }
  return false;
}

static double number_at(TypeKind kind, const guint8 *memory, size_t offset)
{
  return value_as_double(value_read(kind, memory + offset), kind);
}

gssize bridge_first_difference(const Bridge *bridge, const guint8 *from, const guint8 *to)
{
  for (guint i = 0; i < bridge->planks->len; i++) {
    const Plank *plank = &g_array_index(bridge->planks, Plank, i);
    if (plank->is_const || (plank->from_kind == plank->to_kind &&
                            memcmp(from + plank->from, to + plank->to, plank_size(plank)) == 0))
      continue;
    for (size_t along = 0; along < plank_size(plank); along += (size_t)kind_size(plank->from_kind))
      if (numbers_differ(number_at(plank->from_kind, from, plank->from + along),
                         number_at(plank->to_kind, to, plank->to + along)))
        return (gssize)(plank->to + along);
  }
  return -1;
}
