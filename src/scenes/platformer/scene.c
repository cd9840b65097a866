/* The platformer's tick. */
#include "scenes/numbers.h"
#include "scenes/platformer/measures.h"
#include "scenes/platformer/round.h"

static void jump(Tick *tick, PlatformerState *state)
{
  Player before = state->game.player;
  tick_run(tick, PLATFORMER_JUMP);
  platformer_measure_jump(state, &before);
}

static void move(Tick *tick, PlatformerState *state)
{
  Player before = state->game.player;
  tick_run(tick, PLATFORMER_MOVE);
  platformer_measure_move(state, &before);
  platformer_measure_flight(state);
}

static int count_enemies(const Platformer *game)
{
  int alive = 0;
  for (int i = 0; i < ENEMY_COUNT; i++)
    alive += game->enemies[i].alive;
  return alive;
}

static void stomp(Tick *tick, PlatformerState *state)
{
  int before = count_enemies(&state->game);
  tick_run(tick, PLATFORMER_STOMP);
  if (count_enemies(&state->game) < before)
    count_up(&state->round.stomps);
}

static void platformer_tick(Tick *tick, void *scene_state)
{
  PlatformerState *state = scene_state;
  if (state->round.wait > 0) {
    round_wait(tick, state);
    return;
  }

  tick_run(tick, PLATFORMER_WALK);
  tick_run(tick, PLATFORMER_CLOCKS);
  jump(tick, state);
  tick_run(tick, PLATFORMER_LET_GO);
  tick_run(tick, PLATFORMER_FALL);
  move(tick, state);
  tick_run(tick, PLATFORMER_PATROL);
  stomp(tick, state);
  tick_run(tick, PLATFORMER_SPIKES);
  tick_run(tick, PLATFORMER_COLLECT);
  round_follow(state);
}

static void start(G_GNUC_UNUSED Tick *tick, void *scene_state)
{
  round_enter_room(scene_state);
}

static void settle(G_GNUC_UNUSED Tick *tick, void *scene_state)
{
  PlatformerState *state = scene_state;
  if (state->room != state->round.room)
    round_enter_room(state);
  if (!state->game.finished)
    round_set_time_to_beat(state);
}

static const char *leader(G_GNUC_UNUSED const Machine *machine, const char *quantity)
{
  bool from_the_map = g_str_equal(quantity, "coins_left") || g_str_equal(quantity, "finished");
  return from_the_map ? "room, player.x, player.y" : NULL;
}

static Controls controls(const Machine *machine)
{
  KeySet walking = machine->rules[PLATFORMER_WALK] ? KEY_BIT(KEY_LEFT) | KEY_BIT(KEY_RIGHT) : 0;
  KeySet jumping = machine->rules[PLATFORMER_JUMP] ? KEY_BIT(KEY_SPACE) : 0;
  return (Controls){.keys = walking | jumping};
}

static Tally tally(G_GNUC_UNUSED const Machine *machine, const void *scene_state)
{
  const PlatformerState *state = scene_state;
  const Platformer *game = &state->game;
  return (Tally){.place = {game->player.x, game->player.y},
                 .counts = {
                   [CHEER_JUMP] = game->player.vy < 0,
                   [CHEER_HIT] = state->round.stomps,
                   [CHEER_POINT] = (int)-clamp(game->coins_left, 0, LARGEST_COUNT),
                   [CHEER_HURT] = state->round.mishaps,
                   [CHEER_WIN] = state->round.finishes,
                 }};
}

const Scene platformer_scene = {
  .name = "platformer",
  .type_name = "Platformer",
  .width = PLATFORMER_WIDTH,
  .height = PLATFORMER_HEIGHT,
  .layout = LAYOUT(PlatformerState),
  .quantities = &platformer_quantities,
  .features = &platformer_features,
  .aids = &platformer_aids,
  .terms = &platformer_terms,
  .body = {.x = "player.x",
           .y = "player.y",
           .vx = "player.vx",
           .vy = "player.vy",
           .cell = {1, 1},
           .radius = PLAYER_HEIGHT / 2.0,
           .arrow_scale = 15},
  .tick = platformer_tick,
  .tally = tally,
  .cheers_offset = offsetof(PlatformerState, cheers),
  .sounds = cheers_sounds,
  .start = start,
  .settle = settle,
  .leader = leader,
  .controls = controls,
  .repair = platformer_keep_counts,
};
