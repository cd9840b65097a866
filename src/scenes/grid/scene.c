/* The grid's tick. */
#include "scenes/grid/model.h"
#include "scenes/numbers.h"

#include <string.h>

static void keep_in_arrays(Cell *cell)
{
  keep_between(&cell->row, TOP_ROW - 1, ROWS - 1);
  keep_between(&cell->column, 0, COLUMNS - 1);
}

static void repair(void *scene_state)
{
  Grid *game = &((GridState *)scene_state)->game;
  grid_keep_counts(scene_state);
  keep_in_arrays(&game->player);
  keep_in_arrays(&game->previous);
}

/* The next rule will index the arrays with whatever this one leaves. */
static void run(Tick *tick, GridState *state, GridFeature feature)
{
  if (!tick_has(tick, feature))
    return;
  tick_run(tick, feature);
  repair(state);
}

static void show(Tick *tick, GridState *state)
{
  Grid *game = &state->game;
  if (grid_out_of_digs(tick->machine, game))
    memcpy(game->screen, game->map, sizeof game->screen);
  run(tick, state, GRID_LAMP);
  run(tick, state, GRID_PAINT);
  run(tick, state, GRID_DETECT);
}

/* All that follows from where the player now is. */
static void follow_move(Tick *tick, GridState *state)
{
  Grid *game = &state->game;
  int score_before = game->score;

  game->previous = state->stood;
  run(tick, state, GRID_WALLS);
  bool moved = grid_player_has_moved(state);
  game->moved = moved;
  if (moved)
    run(tick, state, GRID_DIG);
  if (moved || !state->waits_for_key)
    run(tick, state, GRID_EAT);
  if (moved)
    show(tick, state);

  grid_measure_turn(state, score_before);
  state->stood = game->player;
}

static void enter_level(Tick *tick, GridState *state)
{
  Grid *game = &state->game;
  game->player = game->previous = state->stood = state->mine.entrance;
  grid_build_level(state);
  show(tick, state);
  grid_measure_level(state);
}

static void leave_mine(Tick *tick, GridState *state)
{
  Grid *game = &state->game;
  if (grid_out_of_digs(tick->machine, game)) {
    game->score = 0;
    game->digs = state->mine.first_digs;
    state->mine.depth = 1;
    enter_level(tick, state);
  } else if (state->seen.gems == 0) {
    state->mine.depth++;
    enter_level(tick, state);
  }
}

static void play_turn(Tick *tick, GridState *state, Keys pressed)
{
  Grid *game = &state->game;
  game->input.pressed = pressed;
  if (tick_has(tick, GRID_DIG) && pressed.space)
    leave_mine(tick, state);
  game->previous = game->player;
  if (!grid_out_of_digs(tick->machine, game))
    run(tick, state, GRID_MOVE);
  follow_move(tick, state);
}

/* Quick fingers can press two keys between ticks, so presses wait in line for a turn each. */
static void hear(G_GNUC_UNUSED Tick *tick, void *scene_state, const Event *event)
{
  GridState *state = scene_state;
  Keys *pressed = &state->game.input.pressed;
  if (event->kind == EVENT_PRESS && keys_have(pressed, event->subject) &&
      state->press_count < MOST_PRESSES_A_TICK)
    state->presses[state->press_count++] = *pressed;
  *pressed = (Keys){0};
}

static void grid_tick(Tick *tick, void *scene_state)
{
  GridState *state = scene_state;
  Grid *game = &state->game;

  int press_count = state->press_count;
  if (press_count == 0)
    play_turn(tick, state, (Keys){0});
  for (int i = 0; i < press_count; i++)
    play_turn(tick, state, state->presses[i]);
  state->press_count = 0;

  if (grid_out_of_digs(tick->machine, game))
    state->mine.best = MAX(state->mine.best, game->score);
  state->seen.stay++;
  state->seen.gain_age++;
}

static void keep_inside_borders(Cell *cell)
{
  keep_between(&cell->row, TOP_ROW, BOTTOM_ROW);
  keep_between(&cell->column, LEFT_COLUMN, RIGHT_COLUMN);
}

static void start(Tick *tick, void *scene_state)
{
  GridState *state = scene_state;
  keep_inside_borders(&state->game.player);
  state->mine =
    (Expedition){.entrance = state->game.player, .first_digs = state->game.digs, .depth = 1};
  enter_level(tick, state);
}

/* Putting the player somewhere with a slider is a move like any other. */
static void settle(Tick *tick, void *scene_state)
{
  GridState *state = scene_state;
  keep_inside_borders(&state->game.player);
  if (state->level != state->built_level || state->clutter != state->built_clutter)
    enter_level(tick, state);
  else if (grid_player_has_moved(state))
    follow_move(tick, state);
  else
    show(tick, state);
}

static const char *leader(const Machine *machine, const char *quantity)
{
  bool detected = machine->rules[GRID_DETECT] && g_str_equal(quantity, "gem_distance");
  return detected || g_str_equal(quantity, "moved") ? "player.row, player.column" : NULL;
}

static Controls controls(const Machine *machine)
{
  KeySet arrows = machine->rules[GRID_MOVE] ? ARROW_KEYS : 0;
  return (Controls){.keys = arrows | (machine->rules[GRID_DIG] ? KEY_BIT(KEY_SPACE) : 0)};
}

static Tally tally(const Machine *machine, const void *scene_state)
{
  const GridState *state = scene_state;
  const Grid *game = &state->game;
  return (Tally){.place = {game->player.column, game->player.row},
                 .counts = {
                   [CHEER_BUMP] = -game->digs,
                   [CHEER_POINT] = game->score,
                   [CHEER_HURT] = state->seen.gain < 0 ? state->seen.moves : 0,
                   [CHEER_LOSS] = grid_out_of_digs(machine, game),
                   [CHEER_WIN] = state->seen.gems == 0,
                 }};
}

const Scene grid_scene = {
  .name = "grid",
  .type_name = "Grid",
  .width = GRID_WIDTH,
  .height = GRID_HEIGHT,
  .layout = LAYOUT(GridState),
  .quantities = &grid_quantities,
  .features = &grid_features,
  .aids = &grid_aids,
  .terms = &grid_terms,
  .body = {.x = "player.column",
           .y = "player.row",
           .origin = {GRID_SCREEN_LEFT + (0.5 - LEFT_COLUMN) * GRID_CELL_SIDE,
                      GRID_PANEL_TOP + (0.5 - TOP_ROW) * GRID_CELL_SIDE},
           .cell = {GRID_CELL_SIDE, GRID_CELL_SIDE},
           .radius = GRID_CELL_SIDE / 2.0},
  .tick = grid_tick,
  .tally = tally,
  .cheers_offset = offsetof(GridState, cheers),
  .sounds = cheers_sounds,
  .start = start,
  .settle = settle,
  .hear = hear,
  .leader = leader,
  .controls = controls,
  .repair = repair,
};
