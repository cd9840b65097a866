#include "workshop/portrait.h"

#include "game/alone.h"
#include "game/view/view.h"

enum {
  WIDTH = GAME_WIDTH / 2,
  HEIGHT = GAME_HEIGHT / 2,
  TICKS = 20,
  MOST_MILLISECONDS = 20,
};

static cairo_surface_t *portrait_of(const Machine *machine)
{
  g_autofree State *state = g_new(State, 1);
  state_init(state, machine->scene, 1);
  gint64 deadline = g_get_monotonic_time() + MOST_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
  while (machine_advance(machine, state, &(Batch){.ticks = 1}, NULL))
    if (state->tick == TICKS || g_get_monotonic_time() > deadline)
      break;
  if (state->tick == BEFORE_START)
    return NULL;

  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  game_paint_still(machine, state, (Box){0, 0, WIDTH, HEIGHT}, cr);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  return surface;
}

cairo_surface_t *game_portrait(const char *source)
{
  g_autoptr(GameAlone) game = game_alone_new(source, "", NULL, NULL);
  return game ? portrait_of(&game->machine) : NULL;
}
