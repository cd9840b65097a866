/* The race's tick: a moment so short that in most of them no computer finishes a frame. */
#include "scenes/race/computer.h"
#include "scenes/race/measures.h"

static void update(Tick *tick, Race *game, Computer *computer)
{
  if (game->lives <= 0) {
    tick_run(tick, RACE_NEW_GAME);
    return;
  }

  tick_run(tick, RACE_STEER);
  Player before = game->player;
  tick_run(tick, RACE_RUN);
  if (tick_has(tick, RACE_RUN))
    race_measure_run(computer, game, &before);
  tick_run(tick, RACE_JUMP);
  Player launched = game->player;
  tick_run(tick, RACE_FALL);
  if (tick_has(tick, RACE_FALL))
    race_measure_fall(computer, game, &launched);
  race_measure_jump(computer, game, &before);
  tick_run(tick, RACE_BOUNDS);
  tick_run(tick, RACE_WALL);
  tick_run(tick, RACE_BARRELS);
  tick_run(tick, RACE_CRASH);
  tick_run(tick, RACE_COIN);
}

static void run_frame(Tick *tick, Race *game, Computer *computer)
{
  Input input = game->input;
  computer_load(computer, game);
  tick_run(tick, RACE_READ_CLOCK);

  int updates = (int)clamp(game->updates, 0, MAX_UPDATES);
  for (int i = 0; i < updates; i++) {
    game->input = computer_take_input(computer, input);
    update(tick, game, computer);
  }

  game->input = input;
  computer_store(computer, game);
  race_measure_frame(computer, updates);
}

/* There is only one set of barrels, so only one computer plays with them. */
static bool is_switched_on(const Tick *tick, int computer)
{
  return computer == MEDIUM || !tick_has(tick, RACE_BARRELS);
}

static void race_tick(Tick *tick, void *scene_state)
{
  RaceState *state = scene_state;
  int now = tick->state->tick;
  bool frozen = race_is_frozen(state->lag, now);

  race_advance_strips(state, now);
  for (int i = 0; i < COMPUTER_COUNT; i++) {
    tick->player = i;
    if (is_switched_on(tick, i) && computer_wait(&state->computers[i], now, frozen))
      run_frame(tick, &state->game, &state->computers[i]);
  }
  computer_load(&state->computers[MEDIUM], &state->game);
  race_measure_errors(state, tick);
}

static void line_up(G_GNUC_UNUSED Tick *tick, void *scene_state)
{
  RaceState *state = scene_state;
  for (int i = 0; i < COMPUTER_COUNT; i++) {
    computer_store(&state->computers[i], &state->game);
    state->computers[i].ideal_x = state->game.player.x;
  }
}

/* Dragging the player moves it on every computer, but a slider leaves each where it is. */
static void settle(Tick *tick, void *scene_state)
{
  RaceState *state = scene_state;
  const Player *set = &state->game.player;
  const Player *own = &state->computers[MEDIUM].player;
  if (set->x != own->x || set->y != own->y || set->vy != own->vy ||
      set->direction != own->direction || set->radius != own->radius)
    line_up(tick, state);
  computer_store(&state->computers[MEDIUM], &state->game);
}

static void hear(G_GNUC_UNUSED Tick *tick, void *scene_state, const Event *event)
{
  RaceState *state = scene_state;
  for (int i = 0; event->kind == EVENT_PRESS && i < COMPUTER_COUNT; i++)
    state->computers[i].tapped |= KEY_BIT(event->subject);
}

static const char *leader(G_GNUC_UNUSED const Machine *machine, const char *quantity)
{
  return g_str_equal(quantity, "frame.time") ? "medium.fps, lag.length" : NULL;
}

static Controls controls(const Machine *machine)
{
  Controls listened = {0};
  if (machine->rules[RACE_STEER])
    listened.keys |= KEY_BIT(KEY_LEFT) | KEY_BIT(KEY_RIGHT);
  if (machine->rules[RACE_JUMP])
    listened.keys |= KEY_BIT(KEY_SPACE) | KEY_BIT(KEY_UP);
  return listened;
}

static Tally tally(G_GNUC_UNUSED const Machine *machine, const void *scene_state)
{
  const RaceState *state = scene_state;
  const Race *game = &state->game;
  return (Tally){.place = {game->player.x, game->player.y},
                 .counts = {
                   [CHEER_JUMP] = game->player.vy < 0,
                   [CHEER_POINT] = game->score,
                   [CHEER_HURT] = -game->lives,
                   [CHEER_LOSS] = game->lives <= 0,
                   [CHEER_WIN] = game->score / ROUND_NUMBER,
                 }};
}

const Scene race_scene = {
  .name = "race",
  .type_name = "Race",
  .width = RACE_WIDTH,
  .height = RACE_HEIGHT,
  .layout = LAYOUT(RaceState),
  .quantities = &race_quantities,
  .features = &race_features,
  .aids = &race_aids,
  .terms = &race_terms,
  .body = {.x = "player.x", .y = "player.y", .origin = {0, -12}, .cell = {1, 1}, .radius = 12},
  .tick = race_tick,
  .tally = tally,
  .cheers_offset = offsetof(RaceState, cheers),
  .sounds = cheers_sounds,
  .start = line_up,
  .settle = settle,
  .hear = hear,
  .leader = leader,
  .controls = controls,
  .repair = race_keep_counts,
};
