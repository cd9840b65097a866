#include "play/trail.h"

#include "game/game.h"
#include "game/view/outlines.h"
#include "play/lookalikes.h"

static const Point NOWHERE = {NAN, NAN};

struct Trail {
  Watched watch;
  int first_tick, tick, last_tick;
  GArray *places; /* of Point, from the first tick: in the world until the present is reached */
  Point camera;
  bool has_present, has_ended;

  Frame *frame;
  GPtrArray *lookalikes; /* an array of them for each tick up to the present; then the latest's */
  Quarry quarry;
  State *state; /* at the last of the places */
};

Trail *trail_new(const Watched *watch, int tick, int ticks_ahead)
{
  Trail *trail = g_new(Trail, 1);
  *trail = (Trail){.watch = *watch,
                   .first_tick = MAX(tick - TRAIL_TICKS, 0),
                   .tick = tick,
                   .last_tick = MIN(tick + ticks_ahead, MAX_TICKS),
                   .places = g_array_new(FALSE, FALSE, sizeof(Point)),
                   .frame = frame_new(),
                   .lookalikes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                   .state = g_new(State, 1)};
  return trail;
}

void trail_free(Trail *trail)
{
  g_array_unref(trail->places);
  frame_free(trail->frame);
  g_ptr_array_unref(trail->lookalikes);
  g_free(trail->state);
  g_free(trail);
}

static double value_named(const Game *game, const State *state, const char *name)
{
  Global global;
  if (!game || !program_find_global(game_program(game), name, &global))
    return NAN;
  return value_as_double(global_value(&global, state), global.kind);
}

static Point place_of_pair(const Watched *watch, const Machine *machine, const State *state)
{
  g_autoptr(Game) game = game_of(machine, NULL);
  return (Point){value_named(game, state, watch->x), value_named(game, state, watch->y)};
}

static Point follow_quarry(Quarry *quarry, const GPtrArray *lookalikes, guint from, guint to)
{
  return quarry_follow(quarry, lookalikes->pdata[from], lookalikes->pdata[to]) ? quarry->place
                                                                               : NOWHERE;
}

/* Only in the present frame is it known which shape is meant, so the past is filled in from there.
 */
static bool find_shape_and_its_past(Trail *trail, const Machine *machine)
{
  int index = watched_find(&trail->watch, machine, trail->frame);
  if (index < 0)
    return false;
  trail->camera = g_array_index(trail->frame->drawn, Drawn, index).camera;
  trail->quarry = quarry_of(trail->frame, index);

  Point *places = (Point *)trail->places->data;
  Quarry backward = trail->quarry;
  places[trail->places->len - 1] = backward.place;
  for (guint i = trail->places->len - 1; i > 0; i--)
    places[i - 1] = follow_quarry(&backward, trail->lookalikes, i, i - 1);
  return true;
}

static void reach_present(Trail *trail, const Machine *machine)
{
  Point *places = (Point *)trail->places->data;
  if (trail->watch.kind == WATCH_PAIR)
    trail->camera = frame_camera_at(trail->frame, places[trail->places->len - 1]);
  trail->has_present = trail->watch.kind == WATCH_PAIR || find_shape_and_its_past(trail, machine);
  trail->has_ended = !trail->has_present;
  for (guint i = 0; i < trail->places->len; i++)
    places[i] = point_less(places[i], trail->camera);
}

static void add_place(Trail *trail, const Machine *machine, const State *state)
{
  bool is_pair = trail->watch.kind == WATCH_PAIR;
  if (!is_pair || state->tick == trail->tick)
    game_draw(machine, state, 0, trail->frame, NULL);

  GPtrArray *lookalikes = trail->lookalikes;
  Point place = is_pair ? place_of_pair(&trail->watch, machine, state) : NOWHERE;
  if (!is_pair)
    g_ptr_array_add(lookalikes, lookalikes_in(trail->frame, trail->watch.shape.kind));
  if (!is_pair && trail->has_present) {
    g_ptr_array_remove_range(lookalikes, 0, lookalikes->len - 2);
    place = follow_quarry(&trail->quarry, lookalikes, 0, 1);
  }
  place = point_less(place, trail->camera);
  g_array_append_val(trail->places, place);
  if (state->tick == trail->tick)
    reach_present(trail, machine);
}

bool trail_trace(Trail *trail, Run *run, const State *now, Pace *pace)
{
  g_autoptr(GError) fault = NULL;
  while (!trail->has_ended) {
    int tick = trail->first_tick + (int)trail->places->len;
    bool is_first = tick == trail->first_tick;
    if (is_first ? !pace_approach(pace, run, tick, &fault) : pace_grant(pace, run, 1) == 0)
      return fault != NULL;
    trail->has_ended = tick > trail->last_tick ||
                       !(is_first ? run_seek(run, tick, trail->state, NULL)
                                  : run_foresee(run, trail->state, 1, (Columns){0}, NULL, NULL));
    if (!trail->has_ended)
      add_place(trail, run_machine(run), tick == trail->tick ? now : trail->state);
  }
  return true;
}

Journey trail_journey(const Trail *trail)
{
  return (Journey){.places = (const Point *)trail->places->data,
                   .count = trail->has_present ? (int)trail->places->len : 0,
                   .now = trail->tick - trail->first_tick};
}
