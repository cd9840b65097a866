#include "scenes/court/measures.h"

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

/* The ball along one axis, before and after the walls' rule. */
typedef struct {
  Depths depths;
  double velocity, new_velocity;
  double moved;
} Axis;

/* A rule may look one move ahead. */
static bool meets_wall(Axis axis)
{
  return axis.depths.low >= MIN(axis.velocity, 0) - TINY ||
         axis.depths.high >= MIN(-axis.velocity, 0) - TINY;
}

static bool is_skewed(Axis axis, double speed)
{
  return !parts_match(fabs(axis.new_velocity), fabs(axis.velocity), speed);
}

static bool turns_in_the_air(Axis axis, double speed)
{
  return !parts_match(axis.new_velocity, axis.velocity, speed) && !meets_wall(axis);
}

/* A rule may mirror the ball out of a wall, and at a bounce may undo or repeat the move. */
static double shove(Axis axis, bool at_wall)
{
  double slack = at_wall ? fabs(axis.velocity) + LEEWAY : TINY;
  return outside(axis.moved, -2 * MAX(axis.depths.high, 0) - slack,
                 2 * MAX(axis.depths.low, 0) + slack);
}

static void judge_walls(WallMeasures *measures, Axis across, Axis down, double speed)
{
  bool at_wall = meets_wall(across) || meets_wall(down);
  bool skewed = is_skewed(across, speed) || is_skewed(down, speed);
  measures->shoved += shove(across, at_wall) + shove(down, at_wall);
  measures->skewed_bounces += skewed;
  measures->false_bounces +=
    skewed || turns_in_the_air(across, speed) || turns_in_the_air(down, speed);
}

void court_measure_bounce(CourtState *state, const Ball *before)
{
  const Ball *ball = &state->game.ball;
  Walls wall = state->game.wall;
  WallMeasures *measures = &state->walls;
  Axis across = {depths_across(before, wall), before->vx, ball->vx, ball->x - before->x};
  Axis down = {depths_down(before, wall), before->vy, ball->vy, ball->y - before->y};

  bool bounced = fabs(ball->vx - before->vx) > TINY || fabs(ball->vy - before->vy) > TINY;
  if (bounced || across.moved != 0 || down.moved != 0)
    judge_walls(measures, across, down, before->speed);
  measures->flips = bounced ? measures->flips + 1 : 0;
  if (!bounced) {
    /* A leg that ends on a wall goes no deeper, bounce or no bounce. */
    bool stranded = state->game.unfinished && court_wall_just_touched(&state->game).y != 0;
    measures->missed_bounces += stranded || ploughs_on(across.depths, across.velocity) ||
                                ploughs_on(down.depths, down.velocity);
    return;
  }

  measures->bounces++;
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
