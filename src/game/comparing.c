#include "game/comparing.h"

#include "game/bridge.h"

struct Comparison {
  Game *games[2];
  Bridge *from[2]; /* each side, to the other */
};

Comparison *comparison_new(const Machine *first, const Machine *second)
{
  if (!scene_is_game(first->scene))
    return NULL;
  g_autoptr(Game) one = game_of(first, NULL);
  g_autoptr(Game) other = game_of(second, NULL);
  if (!one || !other)
    return NULL;
  Comparison *comparison = g_new(Comparison, 1);
  comparison->from[0] = bridge_new(game_program(one), game_program(other), G_MAXINT);
  comparison->from[1] = bridge_new(game_program(other), game_program(one), G_MAXINT);
  comparison->games[0] = g_steal_pointer(&one);
  comparison->games[1] = g_steal_pointer(&other);
  return comparison;
}

void comparison_free(Comparison *comparison)
{
  for (int side = 0; side < 2; side++) {
    game_unref(comparison->games[side]);
    bridge_free(comparison->from[side]);
  }
  g_free(comparison);
}

static void name_number_at(const Program *program, size_t offset, GString *name)
{
  const GArray *variables = program_variables(program);
  for (guint i = 0; i < variables->len; i++) {
    const Variable *variable = &g_array_index(variables, Variable, i);
    if (variable->is_kept && offset - variable->offset < (size_t)type_size(variable->type))
      type_number_at(variable->type, (int)(offset - variable->offset),
                     g_string_assign(name, variable->name));
  }
}

bool comparison_differs(const Comparison *comparison, const State *first, const State *second,
                        GString *name)
{
  gssize offset =
    bridge_first_difference(comparison->from[1], game_memory(second), game_memory(first));
  if (offset >= 0 && name)
    name_number_at(game_program(comparison->games[0]), (size_t)offset, name);
  return offset >= 0;
}

Location comparison_place(const Comparison *comparison, int side, Location place)
{
  guint64 across = place.offset;
  if (place.area != AREA_KEPT || !bridge_cross(comparison->from[side], &across))
    return place;
  return (Location){AREA_SHARED, side == 0 ? place.offset : across};
}

void *comparison_memory(const Comparison *comparison, int side, const State *state)
{
  size_t size = program_kept_size(game_program(comparison->games[0]));
  if (side == 0)
    return g_memdup2(game_memory(state), size);
  guint8 *memory = g_malloc0(size);
  bridge_carry(comparison->from[1], game_memory(state), memory);
  return memory;
}
