/* Judges bounces and blasts by what they did, whichever rule did it. */
#include "scenes/bricks/model.h"
#include "scenes/numbers.h"

/* The ball and a brick, seen along x or along y. */
typedef struct {
  double centre, old_centre, velocity, radius;
  double low, high;
} Axis;

static Axis along_x(const Ball *ball, const Brick *brick)
{
  return (Axis){ball->x, ball->old_x, ball->vx, ball->radius, brick->left, brick->right};
}

static Axis along_y(const Ball *ball, const Brick *brick)
{
  return (Axis){ball->y, ball->old_y, ball->vy, ball->radius, brick->top, brick->bottom};
}

static double overlap(Axis axis, double centre)
{
  return fmin(centre + axis.radius - axis.low, axis.high - (centre - axis.radius));
}

static bool has_just_entered(Axis axis)
{
  bool from_low = axis.old_centre < axis.low && axis.velocity > 0;
  bool from_high = axis.old_centre > axis.high && axis.velocity < 0;
  return (from_low || from_high) && overlap(axis, axis.old_centre) < -TINY;
}

typedef Axis (*Along)(const Ball *ball, const Brick *brick);

/* Whether the ball plainly came through one face of the hits, heading along `into`. Near a corner
 * good rules disagree about which face it was, so those hits are not judged. */
static bool hit_squarely(const Arrival *arrival, Along into, Along across)
{
  bool centred = false;
  for (int i = 0; i < arrival->hit_count; i++) {
    Axis depth = into(&arrival->ball, &arrival->hits[i]);
    Axis face = across(&arrival->ball, &arrival->hits[i]);
    if (!has_just_entered(depth) || overlap(face, face.old_centre) <= TINY ||
        overlap(face, face.centre) <= overlap(depth, depth.centre) + TINY)
      return false;
    centred |= face.centre >= face.low && face.centre <= face.high;
  }
  return centred;
}

static Point normal_of(const Arrival *arrival)
{
  if (hit_squarely(arrival, along_x, along_y))
    return (Point){-copysign(1, arrival->ball.vx), 0};
  if (hit_squarely(arrival, along_y, along_x))
    return (Point){0, -copysign(1, arrival->ball.vy)};
  return (Point){0, 0};
}

static bool has_velocity(const Ball *ball, double vx, double vy)
{
  return fabs(ball->vx - vx) <= TINY && fabs(ball->vy - vy) <= TINY;
}

static bool bounced_rightly(const Arrival *arrival, Point normal, const Ball *after)
{
  const Ball *before = &arrival->ball;
  if (normal.x != 0)
    return has_velocity(after, -before->vx, before->vy);
  if (normal.y != 0)
    return has_velocity(after, before->vx, -before->vy);
  return arrival->hit_count > 0 || has_velocity(after, before->vx, before->vy);
}

static int count_bricks(BrickSet bricks)
{
  int count = 0;
  for (; bricks != 0; bricks >>= 1)
    count += (int)(bricks & 1);
  return count;
}

static void measure_impact(BricksState *state, const Arrival *arrival, int tick)
{
  const Bricks *game = &state->game;
  const Ball *before = &arrival->ball;
  BrickSet touched = bricks_among(arrival->hits, arrival->hit_count);
  BrickSet standing = bricks_among(game->bricks, game->brick_count);

  state->impacts++;
  state->top_bounces += before->vy > 0 && game->ball.vy < 0;
  state->bounce.normal = normal_of(arrival);
  state->bounce.speed_gain = hypot(game->ball.vx, game->ball.vy) - hypot(before->vx, before->vy);
  state->bounce.spared =
    count_bricks(touched & standing & ~bricks_among(game->hits, game->hit_count));
  state->impact = (Impact){.ball = *before,
                           .after = {game->ball.vx, game->ball.vy},
                           .bricks = touched,
                           .count = arrival->hit_count,
                           .tick = tick};
}

void bricks_measure_bounce(BricksState *state, const Arrival *arrival, int tick)
{
  const Ball *ball = &state->game.ball;
  if (arrival->hit_count > 0)
    measure_impact(state, arrival, tick);
  state->bounce.shift = fabs(ball->x - arrival->ball.x) + fabs(ball->y - arrival->ball.y);

  bool right = bounced_rightly(arrival, state->bounce.normal, ball);
  state->wrong_bounces += !right && arrival->hit_count <= 1;
  state->wrong_doubles += !right && arrival->hit_count > 1;
}

/* The bricks in the list that are still where they were built. */
static BrickSet bricks_in_place(const BricksState *state)
{
  BrickSet set = 0;
  for (int i = 0; i < state->game.brick_count; i++) {
    const Brick *brick = &state->game.bricks[i];
    if (!brick_bit(brick))
      continue;
    Brick planned = bricks_planned(&state->built, brick->row, brick->column);
    if (brick->left == planned.left && brick->right == planned.right && brick->top == planned.top &&
        brick->bottom == planned.bottom)
      set |= brick_bit(brick);
  }
  return set;
}

void bricks_measure_blast(BricksState *state, BrickSet before, int row, int tick)
{
  const Bricks *game = &state->game;
  BrickSet after = bricks_among(game->bricks, game->brick_count);
  BrickSet in_row = (((BrickSet)1 << WALL_COLUMNS) - 1) << (row * WALL_COLUMNS);
  int copies = game->brick_count - count_bricks(after);

  state->blast =
    (Blast){.before = before,
            .row = row,
            .tick = tick,
            .count = state->blast.count + 1,
            .removed = count_bricks(before & ~after & in_row),
            .skipped = count_bricks(after & in_row),
            .strays = count_bricks((before ^ bricks_in_place(state)) & ~in_row) + copies};
}
