#include "sandbox/helper/guard.h"

#include "sandbox/helper/alarms.h"
#include "sandbox/scene-facts.h"

#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  /* Forbidden memory on each side of the copy, where a wrong index lands. */
  MOAT_BYTES = 1 << 20,
};

typedef struct {
  int quantity;
  size_t offset;
  Storage storage;
} Watched;

struct Guard {
  const Scene *scene;
  /* The copy ends where its pages end. The gap before it must stay all zeros. */
  unsigned char *gap, *game;
  unsigned char *zeros;
  GArray *parameters, *variables; /* of Watched */
  GArray *bools;
};

static void dig_moat(Guard *guard)
{
  size_t page = (size_t)getpagesize();
  size_t game_size = guard->scene->layout.game_size;
  size_t island = (game_size + page - 1) / page * page;
  unsigned char *all =
    mmap(NULL, MOAT_BYTES + island + MOAT_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (all == MAP_FAILED || mprotect(all + MOAT_BYTES, island, PROT_READ | PROT_WRITE) != 0)
    give_up(REPLY_LOST, -1);
  guard->gap = all + MOAT_BYTES;
  guard->game = guard->gap + island - game_size;
  guard->zeros = g_malloc0(island);
}

Guard *guard_new(const Scene *scene)
{
  Guard *guard = g_new(Guard, 1);
  *guard = (Guard){.scene = scene,
                   .parameters = g_array_new(FALSE, FALSE, sizeof(Watched)),
                   .variables = g_array_new(FALSE, FALSE, sizeof(Watched)),
                   .bools = scene_bools(scene)};
  dig_moat(guard);

  for (int i = 0; i < scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(scene, i);
    Watched watched = {
      .quantity = i, .offset = quantity->field.offset, .storage = quantity->field.storage};
    if (watched.offset >= scene->layout.game_size)
      continue;
    if (quantity->kind != VARIABLE)
      g_array_append_val(guard->parameters, watched);
    else if (watched.storage == STORED_AS_DOUBLE)
      g_array_append_val(guard->variables, watched);
  }
  return guard;
}

static bool differ(const void *a, const void *b, Storage storage)
{
  switch (storage) {
  case STORED_AS_DOUBLE:
    return *(const guint64 *)a != *(const guint64 *)b;
  case STORED_AS_INT:
    return *(const int *)a != *(const int *)b;
  default:
    return *(const char *)a != *(const char *)b;
  }
}

static void check_parameters(const Guard *guard, const unsigned char *before)
{
  for (guint i = 0; i < guard->parameters->len; i++) {
    const Watched *parameter = &g_array_index(guard->parameters, Watched, i);
    if (differ(guard->game + parameter->offset, before + parameter->offset, parameter->storage))
      give_up(REPLY_CHANGED_PARAMETER, parameter->quantity);
  }
}

/* A rule may press a key, as an autopilot does, but not hide what the player did. */
static void check_input(const Guard *guard, const unsigned char *before)
{
  const unsigned char *was = before + guard->scene->layout.input;
  const unsigned char *is = guard->game + guard->scene->layout.input;
  if (memcmp(is, was, sizeof(Input)) == 0)
    return;
  for (size_t i = 0; i < sizeof(Input); i++) {
    bool is_press = i >= offsetof(Input, pressed) && i < offsetof(Input, pressed) + sizeof(Keys);
    if (is[i] != was[i] && !(is_press && is[i]))
      give_up(REPLY_CHANGED_INPUT, -1);
  }
}

/* A rule is not blamed for a number that was spoilt before it ran. */
static void check_numbers(const Guard *guard, const unsigned char *before)
{
  for (guint i = 0; i < guard->variables->len; i++) {
    const Watched *variable = &g_array_index(guard->variables, Watched, i);
    double value = *(const double *)(guard->game + variable->offset);
    if (!isfinite(value) && isfinite(*(const double *)(before + variable->offset)))
      give_up(isnan(value) ? REPLY_NOT_A_NUMBER : REPLY_INFINITE, variable->quantity);
  }
}

void guard_call(const Guard *guard, const Compiled *rule, unsigned char *state)
{
  size_t game_size = guard->scene->layout.game_size;
  memcpy(guard->game, state, game_size);
  compiled_run(rule, guard->game);

  if (memcmp(guard->gap, guard->zeros, (size_t)(guard->game - guard->gap)) != 0)
    give_up(REPLY_BAD_MEMORY, -1);
  if (compiled_kept_state(rule))
    give_up(REPLY_KEPT_STATE, -1);
  check_parameters(guard, state);
  check_input(guard, state);
  check_numbers(guard, state);

  memcpy(state, guard->game, game_size);
  guard_mend(guard, state);
}

void guard_mend(const Guard *guard, unsigned char *state)
{
  scene_mend(guard->scene, guard->bools, state);
}
