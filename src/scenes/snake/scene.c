/* The snake's tick. */
#include "scenes/numbers.h"
#include "scenes/snake/model.h"

static void repair(void *scene_state)
{
  Snake *game = &((SnakeState *)scene_state)->game;
  snake_keep_counts(scene_state);
  /* The head may be one cell off the board, where the rule for the edges finds it. */
  keep_between(&game->body[0].x, -1, COLUMNS);
  keep_between(&game->body[0].y, -1, ROWS);
  for (int i = 0; i < QUEUE_SIZE; i++) {
    keep_between(&game->queue[i].x, -1, 1);
    keep_between(&game->queue[i].y, -1, 1);
  }
}

/* The next rule will loop and index with whatever this one leaves. */
static void run(Tick *tick, SnakeState *state, SnakeFeature feature)
{
  if (!tick_has(tick, feature))
    return;
  tick_run(tick, feature);
  repair(state);
}

/* A snake that fills the board leaves nowhere to put food. */
static void place_food(Tick *tick, SnakeState *state)
{
  if (state->game.length == CELLS)
    return;
  Random dice = state->game.random;
  run(tick, state, SNAKE_PLACE_FOOD);
  state->seen.food_by_chance = state->game.random.state != dice.state;
}

static void make_move(Tick *tick, SnakeState *state)
{
  Snake *game = &state->game;

  run(tick, state, SNAKE_TURN);
  Snake before = *game;
  run(tick, state, SNAKE_FOLLOW);
  run(tick, state, SNAKE_MOVE);
  run(tick, state, SNAKE_EDGES);
  run(tick, state, SNAKE_BITE);
  snake_measure_move(state, &before);

  if (!snake_game_is_over(game)) {
    run(tick, state, SNAKE_EAT);
    if (game->ate)
      place_food(tick, state);
    run(tick, state, SNAKE_BONUS);
  }
  snake_measure_board(state);
  state->known_length = game->length;
  if (snake_game_is_over(game))
    state->best = MAX(state->best, game->score);
}

static void set_up(Tick *tick, SnakeState *state)
{
  Snake *game = &state->game;
  game->body[0] = state->opening.head;
  game->food = state->opening.food;
  game->length = state->known_length = state->opening.length;
  snake_lay_out(game);

  state->seen = (SnakeMeasures){.wait.way_before = game->last_move};
  snake_measure_board(state);
  if (state->seen.food_buried || state->seen.food_outside)
    place_food(tick, state);
  snake_measure_board(state);
}

static void play_again(Tick *tick, SnakeState *state)
{
  Snake *game = &state->game;
  game->dead = false;
  game->timer = 0;
  game->queued = game->apples = game->score = game->bonus = 0;
  state->waiting = true;
  set_up(tick, state);
}

static void snake_tick(Tick *tick, void *scene_state)
{
  SnakeState *state = scene_state;
  if (state->waiting || snake_game_is_over(&state->game))
    return;
  run(tick, state, SNAKE_TIMER);
  if (state->game.time_to_move)
    make_move(tick, state);
}

/* Steering runs once for each key, in the order pressed, however many fall between two moves. */
static void hear(Tick *tick, void *scene_state, const Event *event)
{
  static const Cell arrows[KEY_COUNT] = {
    [KEY_LEFT] = {-1, 0}, [KEY_RIGHT] = {1, 0}, [KEY_UP] = {0, -1}, [KEY_DOWN] = {0, 1}};
  SnakeState *state = scene_state;
  Snake *game = &state->game;
  if (event->kind != EVENT_PRESS || !keys_have(&game->input.pressed, event->subject))
    return;

  if (snake_game_is_over(game)) {
    if (event->subject == KEY_SPACE)
      play_again(tick, state);
  } else if (KEY_BIT(event->subject) & ARROW_KEYS) {
    state->waiting = false;
    game->wanted = arrows[event->subject];
    snake_measure_press(state);
    run(tick, state, SNAKE_STEER);
  }
}

static void start(Tick *tick, void *scene_state)
{
  const Cell unset = {0, 0};
  SnakeState *state = scene_state;
  Snake *game = &state->game;
  repair(state);
  Cell heading = game->heading;
  Cell last_move = game->last_move;
  state->opening = (Opening){.head = game->body[0], .food = game->food, .length = game->length};
  set_up(tick, state);
  if (!same(heading, unset))
    game->heading = heading;
  if (!same(last_move, unset))
    game->last_move = state->seen.wait.way_before = last_move;
}

/* A new length lays out a snake that has not yet moved afresh. Any other grows from its tail. */
static void settle(Tick *tick, void *scene_state)
{
  SnakeState *state = scene_state;
  Snake *game = &state->game;
  repair(state);
  if (game->length != state->known_length) {
    state->opening.length = game->length;
    if (state->seen.moves == 0)
      set_up(tick, state);
    for (int i = state->known_length; i < game->length; i++)
      game->body[i] = game->body[i - 1];
    state->known_length = game->length;
  }
  snake_measure_board(state);
}

/* The turns in the queue are no quantities, so their count cannot be set without them. */
static const char *leader(G_GNUC_UNUSED const Machine *machine, const char *quantity)
{
  return g_str_equal(quantity, "queued") ? "wanted.x, wanted.y" : NULL;
}

static Controls controls(const Machine *machine)
{
  KeySet arrows = machine->rules[SNAKE_STEER] ? ARROW_KEYS : 0;
  return (Controls){.keys = arrows | (machine->rules[SNAKE_BITE] ? KEY_BIT(KEY_SPACE) : 0)};
}

static Tally tally(G_GNUC_UNUSED const Machine *machine, const void *scene_state)
{
  const SnakeState *state = scene_state;
  const Snake *game = &state->game;
  return (Tally){.place = {game->body[0].x, game->body[0].y},
                 .counts = {
                   [CHEER_POINT] = game->score,
                   [CHEER_LOSS] = game->dead,
                   [CHEER_WIN] = game->apples / ROUND_NUMBER + (game->length == CELLS),
                 }};
}

const Scene snake_scene = {
  .name = "snake",
  .type_name = "Snake",
  .width = SNAKE_WIDTH,
  .height = SNAKE_HEIGHT,
  .layout = LAYOUT(SnakeState),
  .quantities = &snake_quantities,
  .features = &snake_features,
  .aids = &snake_aids,
  .terms = &snake_terms,
  .body = {.x = "head.x",
           .y = "head.y",
           .origin = {SNAKE_BOARD_LEFT + SNAKE_CELL_SIDE / 2.0,
                      SNAKE_BOARD_TOP + SNAKE_CELL_SIDE / 2.0},
           .cell = {SNAKE_CELL_SIDE, SNAKE_CELL_SIDE},
           .radius = SNAKE_CELL_SIDE / 2.0},
  .tick = snake_tick,
  .tally = tally,
  .cheers_offset = offsetof(SnakeState, cheers),
  .sounds = cheers_sounds,
  .start = start,
  .settle = settle,
  .hear = hear,
  .leader = leader,
  .controls = controls,
  .repair = repair,
};
