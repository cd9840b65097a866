#include "engine/state.h"

#include <string.h>

void state_init(State *state, const Scene *scene, guint32 seed)
{
  g_assert(scene->layout.size <= MAX_SCENE_STATE && scene->quantities->count <= MAX_QUANTITIES);
  size_t size = offsetof(State, bytes) + scene->layout.size;
  memset(state, 0, size);
  state->size = (guint32)size;
  state->room = offsetof(State, bytes) + MAX_SCENE_STATE + MAX_KEPT_STATE;
  state->tick = BEFORE_START;
  *(double *)(state->bytes + scene->layout.tick_rate) = USUAL_TICK_RATE;
  ((Random *)(state->bytes + scene->layout.random))->state = seed;
  for (int i = 0; i < scene->quantities->count; i++)
    state_put(state, scene, (Setting){.quantity = i, .value = scene_quantity(scene, i)->initial});
  memset(state->were_put, 0, sizeof state->were_put);
}

void state_copy(State *to, const State *from)
{
  memmove(to, from, from->size);
}

double state_get(const State *state, const Scene *scene, int quantity)
{
  return quantity_read(scene_quantity(scene, quantity), state->bytes);
}

void state_put(State *state, const Scene *scene, Setting setting)
{
  const Quantity *quantity = scene_quantity(scene, setting.quantity);
  quantity_write(quantity, state->bytes, setting.value);
  state->handles[setting.quantity] = setting.value;
  state->were_put[setting.quantity / 64] |= (guint64)1 << setting.quantity % 64;
}

void state_put_all(State *state, const Scene *scene, const GArray *settings)
{
  for (guint i = 0; settings && i < settings->len; i++)
    state_put(state, scene, g_array_index(settings, Setting, i));
}

const Input *state_input(const State *state, const Scene *scene)
{
  return (const Input *)(state->bytes + scene->layout.input);
}

double state_tick_rate(const State *state, const Scene *scene)
{
  return clamp(*(const double *)(state->bytes + scene->layout.tick_rate), SLOWEST_TICK_RATE,
               FASTEST_TICK_RATE);
}

void state_blend(State *blend, const Scene *scene, const State *before, const State *after,
                 double share)
{
  state_copy(blend, after);
  if (share >= 1 || after->cut_tick > before->tick)
    return;

  for (int i = 0; i < scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(scene, i);
    if (quantity->glides) {
      double from = quantity_read(quantity, before->bytes);
      double to = quantity_read(quantity, after->bytes);
      quantity_write(quantity, blend->bytes, from + (to - from) * share);
    }
  }
}
