/* The court's tick. */
#include "scenes/court/measures.h"

/* Velocity has one owner: speed and angle once `direction` is on, and until then vx and vy. */
static const char *leader(const Machine *machine, const char *quantity)
{
  bool by_angle = machine->rules[COURT_DIRECTION] != NULL;
  if (g_str_equal(quantity, "ball.vx") || g_str_equal(quantity, "ball.vy"))
    return by_angle ? "ball.speed, ball.angle" : NULL;
  if (g_str_equal(quantity, "ball.angle") && machine->rules[COURT_AIM])
    return "degrees";
  if (g_str_equal(quantity, "ball.speed") || g_str_equal(quantity, "ball.angle"))
    return by_angle ? NULL : "ball.vx, ball.vy";
  return NULL;
}

static void follow_velocity(Tick *tick, Ball *ball)
{
  if (tick_has(tick, COURT_DIRECTION)) {
    tick_run(tick, COURT_DIRECTION);
    return;
  }
  ball->speed = sqrt(ball->vx * ball->vx + ball->vy * ball->vy);
  ball->angle = fmod(atan2(ball->vx, -ball->vy) + 2 * PI, 2 * PI);
}

static void bounce_off_walls(Tick *tick, CourtState *state)
{
  Ball *ball = &state->game.ball;
  Ball before = *ball;
  tick_run(tick, COURT_WALLS);
  if (ball->vx != before.vx || ball->vy != before.vy || ball->angle != before.angle)
    follow_velocity(tick, ball);
  measure_bounce(state, &before);
}

static void serve(Tick *tick, CourtState *state)
{
  tick_run(tick, COURT_SERVE);
  tick_cut(tick);
  measure_serve(state);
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
  tick_run(tick, COURT_TURN);
  measure_turn(state, &before);
}

static void court_tick(Tick *tick, void *scene_state)
{
  CourtState *state = scene_state;

  tick_run(tick, COURT_MOVE);
  bounce_off_walls(tick, state);
  if (tick_has(tick, COURT_SERVE))
    serve_on_reaching_a_side(tick, state);
  tick_run(tick, COURT_AIM);
  if (tick_has(tick, COURT_TURN))
    turn(tick, state);
  tick_run(tick, COURT_DIRECTION);
  tick_run(tick, COURT_HEADING);
  measure_moment(tick, state);
}

static void start(Tick *tick, void *scene_state)
{
  CourtState *state = scene_state;
  if (state->serve_first && tick_has(tick, COURT_SERVE))
    serve(tick, state);
}

static void settle(Tick *tick, void *scene_state)
{
  CourtState *state = scene_state;
  tick_run(tick, COURT_AIM);
  follow_velocity(tick, &state->game.ball);
  tick_run(tick, COURT_HEADING);
  measure_moment(tick, state);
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
  .start = start,
  .settle = settle,
  .leader = leader,
};
