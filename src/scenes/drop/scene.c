/* The drop's tick. */
#include "scenes/drop/measures.h"

static void accelerate(Tick *tick, DropState *state)
{
  double before = state->game.ball.vy;
  tick_run(tick, DROP_ACCELERATE);
  state->flight.pull = state->game.ball.vy - before;
}

static void hit_floor(Tick *tick, DropState *state)
{
  Ball before = state->game.ball;
  drop_measure_contact(state);
  tick_run(tick, DROP_HIT_FLOOR);
  drop_measure_bounce(state, &before);
}

static void bring_hoops(Tick *tick, DropState *state)
{
  Hoop before = state->game.hoop;
  tick_run(tick, DROP_HOOPS);
  if (state->game.hoop.x > before.x) {
    state->past = (PastHoop){.tick = tick->state->tick, .hoop = before};
    tick_cut(tick);
  }
}

static void drop_tick(Tick *tick, void *scene_state)
{
  DropState *state = scene_state;
  Ball before = state->game.ball;

  tick_run(tick, DROP_JUMP);
  tick_run(tick, DROP_MOVE);
  accelerate(tick, state);
  hit_floor(tick, state);
  bring_hoops(tick, state);
  drop_measure_tick(state, &before, tick->state->tick);
  drop_measure_moment(state);
}

static void start(G_GNUC_UNUSED Tick *tick, void *scene_state)
{
  DropState *state = scene_state;
  state->flight.ys[0] = state->game.ball.y;
  drop_measure_contact(state);
}

static void settle(G_GNUC_UNUSED Tick *tick, void *scene_state)
{
  drop_measure_energy_afresh(scene_state);
  drop_measure_moment(scene_state);
}

static Controls controls(const Machine *machine)
{
  KeySet keys = KEY_BIT(KEY_SPACE) | KEY_BIT(KEY_UP) | KEY_BIT(KEY_CLICK);
  return (Controls){.keys = machine->rules[DROP_JUMP] ? keys : 0};
}

static Tally tally(G_GNUC_UNUSED const Machine *machine, const void *scene_state)
{
  const DropState *state = scene_state;
  const Drop *game = &state->game;
  Keys pressed = game->input.pressed;
  return (Tally){.place = {game->ball.x, game->ball.y},
                 .counts = {
                   [CHEER_JUMP] = pressed.space || pressed.up || pressed.click,
                   [CHEER_POINT] = game->streak,
                   [CHEER_HURT] = game->streak == 0 ? state->past.tick : 0,
                   [CHEER_WIN] = game->streak / (ROUND_NUMBER / 2),
                 }};
}

const Scene drop_scene = {
  .name = "drop",
  .type_name = "Drop",
  .width = DROP_WIDTH,
  .height = DROP_HEIGHT,
  .layout = LAYOUT(DropState),
  .quantities = &drop_quantities,
  .features = &drop_features,
  .aids = &drop_aids,
  .terms = &drop_terms,
  .body =
    {.x = "ball.x", .y = "ball.y", .vy = "ball.vy", .cell = {1, 1}, .radius = 10, .arrow_scale = 3},
  .tick = drop_tick,
  .tally = tally,
  .cheers_offset = offsetof(DropState, cheers),
  .sounds = cheers_sounds,
  .start = start,
  .settle = settle,
  .controls = controls,
  .repair = drop_keep_counts,
};
