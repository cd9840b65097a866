/* Builds the wall from its plan. Each level cuts another shape out of it. */
#include "scenes/bricks/model.h"

static const char shapes[][WALL_ROWS][WALL_COLUMNS + 1] = {
  {"##########", "##########", "##########", "##########", "##########", "##########"},
  {"....##....", "...####...", "..######..", ".########.", "##########", "##########"},
  {"..#....#..", ".########.", "##.####.##", "##########", "#.#....#.#", "...#..#..."},
  {"##.####.##", "##.####.##", "##.####.##", "##.####.##", "##.####.##", "##.####.##"},
};

Brick bricks_planned(const WallPlan *plan, int row, int column)
{
  return (Brick){.left = plan->left + column * BRICK_WIDTH,
                 .right = plan->left + (column + 1) * BRICK_WIDTH,
                 .top = plan->top + row * plan->brick_height,
                 .bottom = plan->top + (row + 1) * plan->brick_height,
                 .row = row,
                 .column = column};
}

static void build_row(Bricks *game, const WallPlan *plan, int row)
{
  const char *shape = shapes[(unsigned)(game->level - 1) % G_N_ELEMENTS(shapes)][row];
  int first = game->brick_count;
  for (int column = 0; column < MIN(plan->columns, WALL_COLUMNS); column++)
    if (shape[column] == '#' && !random_chance(&game->random, plan->gaps))
      game->bricks[game->brick_count++] = bricks_planned(plan, row, column);

  int length = game->brick_count - first;
  if (length == 0 || !random_chance(&game->random, plan->bombs))
    return;
  int bomb = plan->bomb_place >= 0 ? plan->bomb_place : random_below(&game->random, length);
  game->bricks[first + MIN(bomb, length - 1)].bomb = true;
}

void bricks_build_wall(BricksState *state)
{
  Bricks *game = &state->game;
  game->brick_count = 0;
  for (int row = 0; row < MIN(state->plan.rows, WALL_ROWS); row++)
    build_row(game, &state->plan, row);

  state->built = state->plan;
  state->built_level = game->level;
  state->whole_wall = bricks_among(game->bricks, game->brick_count);
  state->impact = (Impact){0};
  state->blast = (Blast){0};
}

bool bricks_plan_changed(const BricksState *state)
{
  const WallPlan *plan = &state->plan;
  const WallPlan *built = &state->built;
  return plan->rows != built->rows || plan->columns != built->columns ||
         plan->left != built->left || plan->top != built->top ||
         plan->brick_height != built->brick_height || plan->gaps != built->gaps ||
         plan->bombs != built->bombs || plan->bomb_place != built->bomb_place ||
         state->game.level != state->built_level;
}

/* A brick that a rule made up has no place in the plan, and so no bit. */
BrickSet brick_bit(const Brick *brick)
{
  if (brick->row < 0 || brick->row >= WALL_ROWS || brick->column < 0 ||
      brick->column >= WALL_COLUMNS)
    return 0;
  return (BrickSet)1 << (brick->row * WALL_COLUMNS + brick->column);
}

BrickSet bricks_among(const Brick *bricks, int count)
{
  BrickSet set = 0;
  for (int i = 0; i < count; i++)
    set |= brick_bit(&bricks[i]);
  return set;
}
