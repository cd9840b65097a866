/* Judges a move by where the player ended up, whichever way the rule got there. */
#include "scenes/platformer/measures.h"

/* In pixels. It is more than the hair by which box_corner() keeps inside the box. */
static const double LEEWAY = 0.01;

/* In pixels: how far below the feet a rule may feel for the floor. */
static const double FEELER = 2;

static bool is_blocked(const Platformer *game, double x, double y)
{
  return way_out_from(game, (Point){x, y}).x != 0;
}

bool platformer_floor_is_near(const Platformer *game, const Player *player)
{
  return is_blocked(game, player->x, player->y + FEELER);
}

/* Along one axis, how far it went beyond its velocity, or backward. */
static double excess_of(double moved, double velocity)
{
  double excess = fabs(moved - clamp(moved, fmin(velocity, 0), fmax(velocity, 0)));
  return excess <= LEEWAY ? 0 : excess;
}

/* Something is in the way of the move along x, or along y, or would be a hair further on. */
static bool meets_wall(const Platformer *game, const Player *before, Point aim)
{
  double x = aim.x + copysign(LEEWAY, before->vx);
  return is_blocked(game, x, before->y) || is_blocked(game, x, game->player.y);
}

static bool meets_floor_or_ceiling(const Platformer *game, const Player *before, Point aim)
{
  double y = aim.y + copysign(LEEWAY, before->vy);
  return is_blocked(game, before->x, y) || is_blocked(game, game->player.x, y);
}

/* Stopped along an axis on which nothing was in the way. */
static bool is_snag(const Platformer *game, const Player *before, Point aim)
{
  const Player *player = &game->player;
  bool stopped_x = fabs(player->x - aim.x) > LEEWAY;
  bool stopped_y = fabs(player->y - aim.y) > LEEWAY;
  return (stopped_x && !meets_wall(game, before, aim)) ||
         (stopped_y && !meets_floor_or_ceiling(game, before, aim));
}

/* A move that is cut short ends at rest, and any other keeps its speed. One that only just
 * touches a tile may do either. */
static Point speed_error_of(const Platformer *game, const Player *before, Point aim)
{
  const Player *player = &game->player;
  bool stops_x =
    fabs(player->x - aim.x) > LEEWAY || (player->vx != before->vx && meets_wall(game, before, aim));
  bool stops_y = fabs(player->y - aim.y) > LEEWAY ||
                 (player->vy != before->vy && meets_floor_or_ceiling(game, before, aim));
  return (Point){player->vx - (stops_x ? 0 : before->vx), player->vy - (stops_y ? 0 : before->vy)};
}

static bool has_false_ground(const Platformer *game, const Player *before, Point aim)
{
  const Player *player = &game->player;
  if (!player->on_ground || (before->vy > 0 && meets_floor_or_ceiling(game, before, aim)))
    return false;
  return !platformer_floor_is_near(game, player);
}

static bool is_fault(const MoveMeasures *moves, const Player *player)
{
  bool landed = moves->push.y < -LEEWAY;
  return moves->excess != 0 || moves->false_ground ||
         (landed && (!player->on_ground || player->vy != 0));
}

static void measure_seam(PlatformerState *state, const Player *before, Point aim)
{
  bool leftward = before->vx < 0;
  int front_foot = leftward ? 2 : 3;
  Point was = box_corner(player_centre(before), front_foot);
  Point foot = box_corner(aim, front_foot);
  bool new_floor_tile = tile_middle(foot.x) != tile_middle(was.x) &&
                        tile_at(&state->game, foot.x, foot.y) == '#' &&
                        tile_at(&state->game, foot.x, foot.y - TILE) != '#';
  if (!before->on_ground || !new_floor_tile)
    return;

  state->moves.seam = (Seam){
    .across = (TILE + PLAYER_WIDTH) / 2.0 - fabs(aim.x - tile_middle(foot.x)),
    .down = (TILE + PLAYER_HEIGHT) / 2.0 - fabs(aim.y - tile_middle(foot.y)),
    .leftward = leftward,
    .pushed_back = state->moves.push.x != 0,
  };
}

void platformer_measure_move(PlatformerState *state, const Player *before)
{
  const Platformer *game = &state->game;
  const Player *player = &game->player;
  MoveMeasures *moves = &state->moves;
  Point aim = {before->x + before->vx, before->y + before->vy};

  moves->push = (Point){player->x - aim.x, player->y - aim.y};
  moves->sunk = is_blocked(game, player->x, player->y);
  moves->excess =
    excess_of(player->x - before->x, before->vx) + excess_of(player->y - before->y, before->vy);
  moves->speed_error = speed_error_of(game, before, aim);
  moves->false_ground = has_false_ground(game, before, aim);
  if (is_snag(game, before, aim))
    count_up(&moves->snags);
  if (is_fault(moves, player))
    count_up(&moves->faults);
  measure_seam(state, before, aim);
}
