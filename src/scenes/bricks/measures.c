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
  bool from_low = axis.centre < axis.low && axis.velocity > 0;
  bool from_high = axis.centre > axis.high && axis.velocity < 0;
  return (from_low || from_high) && overlap(axis, axis.old_centre) < -TINY;
}

typedef Axis (*Along)(const Ball *ball, const Brick *brick);

/* Whether the ball plainly came through one face of the hits, heading along `into`. Near a corner
 * good rules disagree about which face it was, so those hits are not judged. */
static bool hit_squarely(const Bricks *game, const Ball *ball, Along into, Along across)
{
  bool centred = false;
  for (int i = 0; i < game->hit_count; i++) {
    Axis depth = into(ball, &game->hits[i]);
    Axis face = across(ball, &game->hits[i]);
    if (!has_just_entered(depth) || overlap(face, face.old_centre) <= TINY ||
        overlap(face, face.centre) <= overlap(depth, depth.centre) + TINY)
      return false;
    centred |= face.centre >= face.low && face.centre <= face.high;
  }
  return centred;
}

static bool has_velocity(const Ball *ball, double vx, double vy)
{
  return fabs(ball->vx - vx) <= TINY && fabs(ball->vy - vy) <= TINY;
}

static bool bounced_rightly(const Bricks *game, const Ball *before)
{
  if (game->hit_count == 0)
    return has_velocity(&game->ball, before->vx, before->vy);
  if (hit_squarely(game, before, along_x, along_y))
    return has_velocity(&game->ball, -before->vx, before->vy);
  if (hit_squarely(game, before, along_y, along_x))
    return has_velocity(&game->ball, before->vx, -before->vy);
  return true;
}

void bricks_measure_bounce(BricksState *state, const Ball *before, int tick)
{
  const Bricks *game = &state->game;
  bool right = bounced_rightly(game, before);
  state->impacts += game->hit_count > 0;
  state->top_bounces += game->hit_count > 0 && before->vy > 0 && game->ball.vy < 0;
  state->wrong_bounces += !right && game->hit_count <= 1;
  state->wrong_doubles += !right && game->hit_count > 1;
  if (game->hit_count > 0)
    state->impact = (Impact){.ball = *before,
                             .after = {game->ball.vx, game->ball.vy},
                             .bricks = bricks_among(game->hits, game->hit_count),
                             .count = game->hit_count,
                             .tick = tick};
}

static int count_bricks(BrickSet bricks)
{
  int count = 0;
  for (; bricks != 0; bricks >>= 1)
    count += (int)(bricks & 1);
  return count;
}

void bricks_measure_blast(BricksState *state, BrickSet before, int row, int tick)
{
  const Bricks *game = &state->game;
  BrickSet after = bricks_among(game->bricks, game->brick_count);
  BrickSet in_row = (((BrickSet)1 << WALL_COLUMNS) - 1) << (row * WALL_COLUMNS);
  int copies = game->brick_count - count_bricks(after);

  state->blast = (Blast){.before = before,
                         .row = row,
                         .tick = tick,
                         .count = state->blast.count + 1,
                         .removed = count_bricks(before & ~after & in_row),
                         .skipped = count_bricks(after & in_row),
                         .strays = count_bricks((before ^ after) & ~in_row) + copies};
}
