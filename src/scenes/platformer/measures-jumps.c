/* Judges each jump, and each press that gave none, against the coyote and buffer windows.
 * The tick at a window's very end may go either way, so that both < and <= are right. */
#include "scenes/numbers.h"
#include "scenes/platformer/measures.h"

#include <string.h>

static bool is_well_inside(int ticks, double window)
{
  return ticks == 0 || (ticks <= window - 1 && ticks < LONG_AGO);
}

static bool is_well_outside(int ticks, double window)
{
  return ticks > window + 1;
}

void platformer_measure_fresh_start(PlatformerState *state)
{
  state->jumps.since_ground = LONG_AGO;
  state->jumps.since_press = LONG_AGO;
  state->flights.flying = false;
}

static void run_clocks(JumpMeasures *jumps, const Player *player, bool pressed)
{
  jumps->since_ground = player->on_ground ? 0 : CLAMP(jumps->since_ground, 0, LONG_AGO - 1) + 1;
  jumps->since_press = pressed ? 0 : CLAMP(jumps->since_press, 0, LONG_AGO - 1) + 1;
  if (pressed)
    jumps->pressed_at = player_centre(player);
  if (player->on_ground)
    jumps->chain = 0;
}

static void note_timing(JumpMeasures *jumps, bool jumped)
{
  Press press = {.place = jumps->pressed_at, .jumped = jumped};
  if (jumps->since_press == 0 && jumps->since_ground < LONG_AGO) {
    press.ticks = jumps->since_ground;
    jumps->late = press;
  }
  if (jumps->since_ground == 0 && jumps->since_press < LONG_AGO) {
    press.ticks = jumps->since_press;
    jumps->early = press;
  }
}

static void begin_arc(FlightMeasures *flights, Point place, bool from_air)
{
  memmove(&flights->arcs[1], &flights->arcs[0], (ARC_COUNT - 1) * sizeof(Arc));
  flights->arcs[0] = (Arc){.dots = {place}, .peak = place, .from_air = from_air};
  flights->flying = true;
}

static void note_jump(PlatformerState *state, const Player *before)
{
  const Platformer *game = &state->game;
  JumpMeasures *jumps = &state->jumps;
  bool from_air =
    is_well_outside(jumps->since_ground, game->coyote) && !platformer_floor_is_near(game, before);

  count_up(&jumps->count);
  count_up(&jumps->chain);
  if (from_air)
    count_up(&jumps->in_air);
  if (is_well_outside(jumps->since_press, game->buffer))
    count_up(&jumps->unasked);
  if (!(fabs(game->player.vy + game->jump_speed) < TINY))
    count_up(&jumps->wrong_speed);
  if (jumps->since_press > 0)
    count_up(&jumps->buffered);
  else
    jumps->buffered = 0;

  begin_arc(&state->flights, player_centre(before), from_air);
  jumps->since_ground = LONG_AGO;
  jumps->since_press = LONG_AGO;
}

static void note_no_jump(const Platformer *game, JumpMeasures *jumps)
{
  bool standing = jumps->since_ground == 0;
  bool pressing = jumps->since_press == 0;

  if (standing && pressing)
    count_up(&jumps->lost_on_time);
  else if (pressing && is_well_inside(jumps->since_ground, game->coyote))
    count_up(&jumps->lost_late);
  else if (standing && is_well_inside(jumps->since_press, game->buffer))
    count_up(&jumps->lost_early);

  /* Standing was this press's last chance. */
  if (standing)
    jumps->since_press = LONG_AGO;
}

void platformer_measure_jump(PlatformerState *state, const Player *before)
{
  const Platformer *game = &state->game;
  bool jumped = game->player.vy != before->vy;

  if (game->player.x != before->x || game->player.y != before->y || game->player.vx != before->vx)
    count_up(&state->jumps.shoves);
  run_clocks(&state->jumps, before, game->input.pressed.space);
  note_timing(&state->jumps, jumped);
  if (jumped)
    note_jump(state, before);
  else
    note_no_jump(game, &state->jumps);
}

void platformer_measure_flight(PlatformerState *state)
{
  const Player *player = &state->game.player;
  FlightMeasures *flights = &state->flights;
  Arc *arc = &flights->arcs[0];
  if (!flights->flying)
    return;

  count_up(&arc->ticks);
  int dot = arc->ticks / TICKS_PER_DOT;
  if (arc->ticks % TICKS_PER_DOT == 0 && dot > 0 && dot < ARC_DOTS)
    arc->dots[dot] = player_centre(player);
  if (player->y < arc->peak.y)
    arc->peak = player_centre(player);
  if (player->on_ground) {
    flights->flying = false;
    flights->height = arc->dots[0].y - arc->peak.y;
    flights->ticks = arc->ticks;
  }
}
