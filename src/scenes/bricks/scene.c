/* The tick of the bricks, with the serves, lives and levels around it. */
#include "scenes/bricks/model.h"

/* A serve goes this share of its speed across, so that it does not come straight back. */
static const double SERVE_SLANT = 0.28;

static void hold_ball(Bricks *game)
{
  Ball *ball = &game->ball;
  ball->x = ball->old_x = game->paddle.x;
  ball->y = ball->old_y = game->paddle.top - ball->radius;
  ball->vx = ball->vy = 0;
}

static void wait_for_serve(Tick *tick, BricksState *state)
{
  state->serving = true;
  state->game.streak = 0;
  state->game.extra_speed = 0;
  hold_ball(&state->game);
  tick_cut(tick);
}

static void serve(BricksState *state)
{
  Bricks *game = &state->game;
  double side = game->paddle.x <= BRICKS_WIDTH / 2.0 ? 1 : -1;
  game->ball.vx = side * SERVE_SLANT * game->speed;
  game->ball.vy = -sqrt(1 - SERVE_SLANT * SERVE_SLANT) * game->speed;
  state->serving = false;
}

static void begin_game(BricksState *state)
{
  state->game.score = 0;
  state->game.lives = BRICKS_LIVES;
  state->game.level = 1;
  bricks_build_wall(state);
}

static void serve_when_asked(BricksState *state)
{
  Bricks *game = &state->game;
  hold_ball(game);
  if (!game->input.pressed.space && !game->input.pressed.click)
    return;
  if (game->lives > 0)
    serve(state);
  else
    begin_game(state);
}

static void bounce_off_paddle(Tick *tick, BricksState *state)
{
  bool falling = state->game.ball.vy > 0;
  tick_run(tick, BRICKS_PADDLE);
  if (falling && state->game.ball.vy < 0) {
    state->returns++;
    state->game.streak = 0;
  }
}

static void set_off_bomb(Tick *tick, BricksState *state, int row)
{
  Bricks *game = &state->game;
  BrickSet before = bricks_among(game->bricks, game->brick_count);
  game->bomb_row = row;
  tick_run(tick, BRICKS_BLAST);
  bricks_measure_blast(state, before, row, tick->state->tick);
}

static void break_brick(Tick *tick, BricksState *state, Brick hit)
{
  Bricks *game = &state->game;
  for (int i = game->brick_count - 1; i >= 0; i--)
    if (game->bricks[i].row == hit.row && game->bricks[i].column == hit.column)
      remove_brick(game, i);
  if (tick_has(tick, BRICKS_BLAST) && brick_bit(&hit) && hit.bomb)
    set_off_bomb(tick, state, hit.row);
}

static void bounce_off_bricks(Tick *tick, BricksState *state)
{
  const Bricks *game = &state->game;
  /* No initialiser, since clearing the unused hits on every tick is slow. */
  Arrival arrival;
  arrival.ball = game->ball;
  arrival.hit_count = game->hit_count;
  for (int i = 0; i < game->hit_count; i++)
    arrival.hits[i] = game->hits[i];

  tick_run(tick, BRICKS_BOUNCE);
  bricks_measure_bounce(state, &arrival, tick->state->tick);
}

static void hit_bricks(Tick *tick, BricksState *state)
{
  Bricks *game = &state->game;
  tick_run(tick, BRICKS_TOUCH);
  bounce_off_bricks(tick, state);

  int standing = game->brick_count;
  for (int i = 0; i < game->hit_count; i++)
    break_brick(tick, state, game->hits[i]);
  for (int broken = standing - game->brick_count; broken > 0; broken--) {
    tick_run(tick, BRICKS_SCORE);
    bricks_keep_counts(state);
  }
}

/* Lives and levels come with the score. Without it, the paddle is only for practice. */
static void referee(Tick *tick, BricksState *state)
{
  Bricks *game = &state->game;
  bool in_earnest = tick_has(tick, BRICKS_SCORE);
  state->best_score = MAX(state->best_score, game->score);
  if (in_earnest && game->brick_count == 0) {
    game->level++;
    bricks_build_wall(state);
    wait_for_serve(tick, state);
  } else if (game->ball.y - game->ball.radius > BRICKS_HEIGHT) {
    game->lives -= in_earnest && game->lives > 0;
    wait_for_serve(tick, state);
  }
}

static void bricks_tick(Tick *tick, void *scene_state)
{
  BricksState *state = scene_state;
  bricks_keep_counts(state);
  state->game.hit_count = 0;
  state->bounce = (Bounce){0};

  tick_run(tick, BRICKS_STEER);
  if (state->serving) {
    serve_when_asked(state);
    return;
  }
  tick_run(tick, BRICKS_MOVE);
  tick_run(tick, BRICKS_WALLS);
  bounce_off_paddle(tick, state);
  hit_bricks(tick, state);
  if (tick_has(tick, BRICKS_PADDLE))
    referee(tick, state);
}

static void start(G_GNUC_UNUSED Tick *tick, void *scene_state)
{
  BricksState *state = scene_state;
  bricks_keep_counts(state);
  bricks_build_wall(state);
  state->game.ball.old_x = state->game.ball.x;
  state->game.ball.old_y = state->game.ball.y;
}

static void settle(G_GNUC_UNUSED Tick *tick, void *scene_state)
{
  BricksState *state = scene_state;
  bricks_keep_counts(state);
  if (bricks_plan_changed(state))
    bricks_build_wall(state);
  if (state->serving)
    hold_ball(&state->game);
}

static const char *leader(G_GNUC_UNUSED const Machine *machine, const char *quantity)
{
  if (g_str_equal(quantity, "brick_count"))
    return "wall.rows, wall.columns";
  if (g_str_equal(quantity, "hit_count") || g_str_has_prefix(quantity, "ball.old_"))
    return "ball.x, ball.y";
  return NULL;
}

static Controls controls(const Machine *machine)
{
  if (!machine->rules[BRICKS_STEER])
    return (Controls){0};
  return (Controls){.keys = KEY_BIT(KEY_LEFT) | KEY_BIT(KEY_RIGHT) | KEY_BIT(KEY_SPACE) |
                            KEY_BIT(KEY_CLICK),
                    .pointer = true};
}

static Tally tally(G_GNUC_UNUSED const Machine *machine, const void *scene_state)
{
  const BricksState *state = scene_state;
  const Bricks *game = &state->game;
  return (Tally){.place = {game->ball.x, game->ball.y},
                 .counts = {
                   [CHEER_HIT] = state->returns,
                   [CHEER_POINT] = game->score,
                   [CHEER_HURT] = -game->lives,
                   [CHEER_LOSS] = game->lives <= 0,
                   [CHEER_WIN] = game->level,
                 }};
}

const Scene bricks_scene = {
  .name = "bricks",
  .type_name = "Bricks",
  .width = BRICKS_WIDTH,
  .height = BRICKS_HEIGHT,
  .layout = LAYOUT(BricksState),
  .quantities = &bricks_quantities,
  .features = &bricks_features,
  .aids = &bricks_aids,
  .terms = &bricks_terms,
  .body = {.x = "ball.x",
           .y = "ball.y",
           .vx = "ball.vx",
           .vy = "ball.vy",
           .cell = {1, 1},
           .radius = 6,
           .arrow_scale = 10},
  .tick = bricks_tick,
  .tally = tally,
  .cheers_offset = offsetof(BricksState, cheers),
  .sounds = cheers_sounds,
  .start = start,
  .settle = settle,
  .leader = leader,
  .controls = controls,
  .repair = bricks_keep_counts,
};
