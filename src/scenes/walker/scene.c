/* The walker's tick. The rules for key events have already run, from walker_hear(). */
#include "scenes/walker/model.h"

static void toggle_pause(Tick *tick, WalkerState *state)
{
  bool was_paused = state->game.paused;
  tick_run(tick, WALKER_TOGGLE_PAUSE);
  state->pause.toggles += state->game.paused != was_paused;
}

static void walker_tick(Tick *tick, void *scene_state)
{
  WalkerState *state = scene_state;
  Walker *game = &state->game;

  walker_repeat_key(tick, state);
  toggle_pause(tick, state);
  if (game->lives <= 0 && game->input.pressed.space)
    walker_begin_hunt(state);
  if (game->lives > 0 && !game->paused) {
    tick_run(tick, WALKER_WALK);
    tick_run(tick, WALKER_FENCE);
    walker_hunt(tick, state);
  }
  walker_measure_stride(state);
  walker_finish_taps(tick, state);
  walker_measure_list(state);
  walker_extend_strip(state);
}

/* A player who was dragged somewhere did not walk there. */
static void settle(G_GNUC_UNUSED Tick *tick, void *scene_state)
{
  WalkerState *state = scene_state;
  walker_keep_counts(state);
  state->stride.from = (Point){state->game.player.x, state->game.player.y};
  walker_measure_list(state);
}

static Controls controls(const Machine *machine)
{
  KeySet keys = ARROW_KEYS;
  if (machine->rules[WALKER_TOGGLE_PAUSE])
    keys |= KEY_BIT(KEY_P);
  if (machine->rules[WALKER_SPARKS])
    keys |= KEY_BIT(KEY_SPACE);
  return (Controls){.keys = keys};
}

static Tally tally(G_GNUC_UNUSED const Machine *machine, const void *scene_state)
{
  const WalkerState *state = scene_state;
  const Walker *game = &state->game;
  return (Tally){.place = {game->player.x, game->player.y},
                 .counts = {
                   [CHEER_POINT] = game->score,
                   [CHEER_HURT] = -game->lives,
                   [CHEER_LOSS] = game->lives <= 0,
                   [CHEER_WIN] = game->score / ROUND_NUMBER,
                 }};
}

const Scene walker_scene = {
  .name = "walker",
  .type_name = "Walker",
  .width = WALKER_WIDTH,
  .height = WALKER_HEIGHT,
  .layout = LAYOUT(WalkerState),
  .quantities = &walker_quantities,
  .features = &walker_features,
  .aids = &walker_aids,
  .terms = &walker_terms,
  .body = {.x = "player.x", .y = "player.y", .cell = {1, 1}, .radius = 30},
  .tick = walker_tick,
  .tally = tally,
  .cheers_offset = offsetof(WalkerState, cheers),
  .sounds = cheers_sounds,
  .settle = settle,
  .hear = walker_hear,
  .controls = controls,
  .repair = walker_keep_counts,
};
