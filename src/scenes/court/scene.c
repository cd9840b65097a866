/* The court's tick. */
#include "scenes/court/measures.h"
#include "scenes/court/travel.h"
#include "scenes/court/velocity.h"

/* Sliders set speed and angle once `direction` is on, and until then vx and vy. */
static const char *leader(const Machine *machine, const char *quantity)
{
  bool by_angle = machine->rules[COURT_DIRECTION] != NULL;
  if (g_str_equal(quantity, "ball.vx") || g_str_equal(quantity, "ball.vy"))
    return by_angle ? "ball.speed, ball.angle" : NULL;
  if (g_str_equal(quantity, "ball.angle") && machine->rules[COURT_AIM])
    return "degrees";
  if (g_str_equal(quantity, "heading_right") && machine->rules[COURT_HEADING])
    return by_angle ? "ball.angle" : "ball.vx";
  if (g_str_equal(quantity, "arrival") && machine->rules[COURT_PREDICT])
    return "ball.x, ball.y";
  if (g_str_equal(quantity, "ball.speed") || g_str_equal(quantity, "ball.angle"))
    return by_angle ? NULL : "ball.vx, ball.vy";
  return NULL;
}

static void serve(Tick *tick, CourtState *state)
{
  Ball *ball = &state->game.ball;
  Velocity before = velocity_of(ball);
  tick_run(tick, COURT_SERVE);
  court_adopt_velocity(tick, ball, &before);
  tick_cut(tick);
  court_follow_velocity(tick, ball);
  court_measure_serve(state);
}

static void serve_on_reaching_a_side(Tick *tick, CourtState *state)
{
  Court *game = &state->game;
  bool at_left = game->ball.x - game->ball.radius <= game->wall.left;
  bool at_right = game->ball.x + game->ball.radius >= game->wall.right;
  state->serves.ticks++;
  if (at_left || at_right) {
    game->serve.to_right = at_left;
    serve(tick, state);
  }
}

static void turn(Tick *tick, CourtState *state)
{
  Ball before = state->game.ball;
  court_run(tick, COURT_TURN);
  court_measure_turn(state, &before);
}

static void curve(Tick *tick, CourtState *state)
{
  Ball before = state->game.ball;
  court_run(tick, COURT_CURVE);
  court_measure_curve(state, &before);
}

static void move_paddles(Tick *tick, CourtState *state)
{
  Court *game = &state->game;
  double left_was = game->left.y;
  double right_was = game->right.y;

  court_run(tick, COURT_STEER);
  court_run(tick, COURT_AUTOPILOT);
  court_run(tick, COURT_PADDLE);
  court_run(tick, COURT_OPPONENT);
  game->left.vy = game->left.y - left_was;
  game->right.vy = game->right.y - right_was;
}

static void keep_score(Tick *tick, CourtState *state)
{
  state->serves.ticks++;
  court_run(tick, COURT_SCORE);
  if (state->game.point_over)
    serve(tick, state);
}

static void play_ball(Tick *tick, CourtState *state)
{
  court_travel(tick, state);
  if (tick_has(tick, COURT_SCORE))
    keep_score(tick, state);
  else if (tick_has(tick, COURT_SERVE))
    serve_on_reaching_a_side(tick, state);
  court_run(tick, COURT_AIM);
  if (tick_has(tick, COURT_TURN))
    turn(tick, state);
  if (tick_has(tick, COURT_CURVE))
    curve(tick, state);
}

static void court_tick(Tick *tick, void *scene_state)
{
  CourtState *state = scene_state;
  Court *game = &state->game;
  bool has_paddles = court_paddle_count(tick->machine, game) > 0;

  if (has_paddles)
    move_paddles(tick, state);
  court_run(tick, COURT_REFEREE);
  game->point_over = false;
  if (!game->waiting)
    play_ball(tick, state);
  court_run(tick, COURT_CAP);
  if (tick->log || !court_direction_is_settled(tick->machine))
    tick_run(tick, COURT_DIRECTION);
  court_run(tick, COURT_HEADING);
  court_run(tick, COURT_PREDICT);

  court_measure_moment(tick, state);
  if (has_paddles)
    court_measure_paddles(state);
}

static void start(Tick *tick, void *scene_state)
{
  CourtState *state = scene_state;
  state->game.left.facing = 1;
  state->game.right.facing = -1;
  state->paddles[SIDE_LEFT].incoming = 3 * PI / 2;
  state->paddles[SIDE_RIGHT].incoming = PI / 2;
  if (state->serve_first && tick_has(tick, COURT_SERVE)) {
    tick_run(tick, COURT_DIRECTION);
    serve(tick, state);
  }
}

static void settle(Tick *tick, void *scene_state)
{
  CourtState *state = scene_state;
  court_keep_counts(state);
  Target *target = &state->game.target;
  if (target->angle < 0 || target->angle >= 2 * PI)
    target->angle = angle_wrapped(target->angle);
  court_follow_velocity(tick, &state->game.ball);
  court_run(tick, COURT_AIM);
  court_run(tick, COURT_CAP);
  court_run(tick, COURT_HEADING);
  court_run(tick, COURT_PREDICT);
  court_measure_moment(tick, state);
  court_measure_approach(state);
}

static Controls controls(const Machine *machine)
{
  bool steered = machine->rules[COURT_STEER] != NULL;
  /* Any other way of steering, such as a lesson's own, gets all four keys. */
  bool arrows = steered && !machine_uses(machine, COURT_STEER, "pointer");
  bool letters = arrows && !machine_uses(machine, COURT_STEER, "keys");

  Controls used = {.pointer = steered};
  if (arrows)
    used.keys |= KEY_BIT(KEY_UP) | KEY_BIT(KEY_DOWN);
  if (letters)
    used.keys |= KEY_BIT(KEY_W) | KEY_BIT(KEY_S);
  if (machine->rules[COURT_REFEREE])
    used.keys |= KEY_BIT(KEY_SPACE) | KEY_BIT(KEY_CLICK);
  return used;
}

/* With no referee to wait for, the next ball would come before the player had seen the last one go.
 * So a serve hangs for a moment, and then gathers speed. */
static double haste(const Machine *machine, const State *now)
{
  static const double HANGING_SECONDS = 0.9;
  const CourtState *state = (const CourtState *)now->bytes;
  int ticks = state->serves.ticks;
  if (!court_serves_unasked(machine, state))
    return 1;
  if (ticks == 0)
    return fmin(1 / (HANGING_SECONDS * state_tick_rate(now, machine->scene)), 1);
  return fmin(0.25 + 0.125 * ticks, 1);
}

static Tally tally(const Machine *machine, const void *scene_state)
{
  const CourtState *state = scene_state;
  const Court *game = &state->game;
  int ours = game->left.score + (game->two_players ? game->right.score : 0);
  bool refereed = machine->rules[COURT_REFEREE];
  bool left_won = refereed && game->left.score >= game->points_to_win;
  bool right_won = refereed && game->right.score >= game->points_to_win;
  return (Tally){.place = {game->ball.x, game->ball.y},
                 .counts = {
                   [CHEER_BUMP] = state->walls.bounces,
                   [CHEER_HIT] = state->paddles[SIDE_LEFT].hits + state->paddles[SIDE_RIGHT].hits,
                   [CHEER_POINT] = ours,
                   [CHEER_HURT] = game->two_players ? 0 : game->right.score,
                   [CHEER_LOSS] = right_won && !game->two_players,
                   [CHEER_WIN] = left_won || (right_won && game->two_players),
                 }};
}

const Scene court_scene = {
  .name = "court",
  .type_name = "Court",
  .width = COURT_WIDTH,
  .height = COURT_HEIGHT,
  .layout = LAYOUT(CourtState),
  .quantities = &court_quantities,
  .features = &court_features,
  .aids = &court_aids,
  .terms = &court_terms,
  .body = {.x = "ball.x",
           .y = "ball.y",
           .vx = "ball.vx",
           .vy = "ball.vy",
           .speed = "ball.speed",
           .angle = "ball.angle",
           .cell = {1, 1},
           .radius = 5,
           .arrow_scale = 10},
  .tick = court_tick,
  .tally = tally,
  .cheers_offset = offsetof(CourtState, cheers),
  .sounds = cheers_sounds,
  .start = start,
  .settle = settle,
  .leader = leader,
  .haste = haste,
  .controls = controls,
  .repair = court_keep_counts,
};
