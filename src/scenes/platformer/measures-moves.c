/* Judges a move by where the player ended up, whichever way the rule got there. */
#include "scenes/platformer/measures.h"

/* In pixels. It is more than the hair by which box_corner() keeps inside the box. */
static const double LEEWAY = 0.01;

static bool is_blocked(const Platformer *game, double x, double y)
{
  return way_out_from(game, (Point){x, y}).x != 0;
}

/* Along one axis, it went no further than its velocity, and not backward. */
static bool is_within_reach(double moved, double velocity)
{
  return moved >= fmin(velocity, 0) - LEEWAY && moved <= fmax(velocity, 0) + LEEWAY;
}

/* Stopped along an axis on which nothing was in the way. */
static bool is_snag(const Platformer *game, const Player *before, Point aim)
{
  const Player *player = &game->player;
  bool stopped_x = fabs(player->x - aim.x) > LEEWAY;
  bool stopped_y = fabs(player->y - aim.y) > LEEWAY;
  return (stopped_x && !is_blocked(game, aim.x, before->y) &&
          !is_blocked(game, aim.x, player->y)) ||
         (stopped_y && !is_blocked(game, before->x, aim.y) && !is_blocked(game, player->x, aim.y));
}

static bool is_fault(const Platformer *game, const Player *before, Point aim)
{
  const Player *player = &game->player;
  bool landed = player->y < aim.y - LEEWAY;
  bool floor_near = before->vy > 0 && (is_blocked(game, before->x, aim.y + LEEWAY) ||
                                       is_blocked(game, player->x, aim.y + LEEWAY));
  return !is_within_reach(player->x - before->x, before->vx) ||
         !is_within_reach(player->y - before->y, before->vy) ||
         (landed && (!player->on_ground || player->vy != 0)) || (player->on_ground && !floor_near);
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
  if (is_snag(game, before, aim))
    count_up(&moves->snags);
  if (is_fault(game, before, aim))
    count_up(&moves->faults);
  measure_seam(state, before, aim);
}
