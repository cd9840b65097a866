#include "scenes/court/measures.h"

#include "scenes/numbers.h"

/* Along one axis: how deep the ball is in the wall at its low end, and at its high end. */
typedef struct {
  double low, high;
} Depths;

static Depths depths_across(const Ball *ball, Walls wall)
{
  return (Depths){wall.left - (ball->x - ball->radius), ball->x + ball->radius - wall.right};
}

static Depths depths_down(const Ball *ball, Walls wall)
{
  return (Depths){wall.top - (ball->y - ball->radius), ball->y + ball->radius - wall.bottom};
}

static double deeper(Depths depths)
{
  return MAX(depths.low, depths.high);
}

/* How far the ball reaches into a wall; negative when it is clear of them all. */
static double depth_in_walls(const Ball *ball, Walls wall)
{
  return MAX(deeper(depths_across(ball, wall)), deeper(depths_down(ball, wall)));
}

static bool ploughs_on(Depths depths, double velocity)
{
  return (depths.low > TINY && velocity < -TINY) || (depths.high > TINY && velocity > TINY);
}

/* A true bounce happens at a wall, and changes nothing but the sign. */
static bool is_false_bounce(Depths depths, double before, double after)
{
  bool kept = fabs(after - before) <= TINY;
  bool flipped = fabs(after + before) <= TINY;
  return !kept && !(flipped && deeper(depths) >= -TINY);
}

void court_measure_bounce(CourtState *state, const Ball *before)
{
  const Ball *ball = &state->game.ball;
  Walls wall = state->game.wall;
  WallMeasures *measures = &state->walls;

  bool bounced = fabs(ball->vx - before->vx) > TINY || fabs(ball->vy - before->vy) > TINY;
  measures->flips = bounced ? measures->flips + 1 : 0;
  if (!bounced)
    return;

  measures->bounces++;
  measures->false_bounces += is_false_bounce(depths_across(before, wall), before->vx, ball->vx) ||
                             is_false_bounce(depths_down(before, wall), before->vy, ball->vy);
  measures->contact = (Contact){.place = {ball->x, ball->y},
                                .sunk = fmax(depth_in_walls(ball, wall), 0),
                                .angle_in = before->angle,
                                .angle_out = ball->angle};
}

void court_measure_turn(CourtState *state, const Ball *before)
{
  const Court *game = &state->game;
  double turned = angle_apart(before->angle, game->ball.angle);
  double gained = angle_apart(before->angle, game->target.angle) -
                  angle_apart(game->ball.angle, game->target.angle);

  state->angles.turned += turned;
  state->angles.turn_detour += (turned - gained) / 2;
  state->angles.turn_excess = fmax(turned - game->target.turn_rate, 0);
}

static double slant_of(double angle)
{
  return fmin(angle_apart(angle, 0), angle_apart(angle, PI));
}

void court_measure_curve(CourtState *state, const Ball *before)
{
  double angle = state->game.ball.angle;
  if (angle == before->angle)
    return;
  state->spins.turned += angle_apart(before->angle, angle);
  state->spins.slant = slant_of(angle);
  state->spins.reversals += (sin(angle) > 0) != (before->vx > 0);
}

void court_measure_serve(CourtState *state)
{
  const Court *game = &state->game;
  state->hit.rally = 0;
  state->serves.count++;
  state->serves.ticks = 0;
  state->serves.slant = slant_of(game->ball.angle);
  state->serves.wrong_side = (sin(game->ball.angle) > 0) != game->serve.to_right;
}

void court_measure_moment(const Tick *tick, CourtState *state)
{
  const Court *game = &state->game;
  const Ball *ball = &game->ball;

  double depth = tick_has(tick, COURT_WALLS) ? depth_in_walls(ball, game->wall) : 0;
  state->walls.sunk = MAX(depth, 0);
  state->walls.ploughing = depth > 0 && (ploughs_on(depths_across(ball, game->wall), ball->vx) ||
                                         ploughs_on(depths_down(ball, game->wall), ball->vy));

  if (tick_has(tick, COURT_AIM))
    state->angles.aim_error = angle_apart(ball->angle, DEGREES(game->degrees));
  if (tick_has(tick, COURT_TURN))
    state->angles.turn_gap = angle_apart(ball->angle, game->target.angle);
  if (tick_has(tick, COURT_HEADING))
    state->angles.belief_wrong = fabs(ball->vx) > TINY && game->heading_right != (ball->vx > 0);
}
