/* Watches what happens on the grid, whichever rules made it happen. */
#include "scenes/grid/model.h"

static void count_cells(GridState *state)
{
  const Grid *game = &state->game;
  int things = 0;
  int gems = 0;
  int ghosts = 0;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      things += game->map[row][column] != ' ';
      gems += game->map[row][column] == '*';
      ghosts += grid_has_ghost(game, row, column);
    }
  }
  state->seen.things = things;
  state->seen.gems = gems;
  state->seen.ghosts = ghosts;
}

void grid_measure_level(GridState *state)
{
  state->seen = (GridMeasures){0};
  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < COLUMNS; column++)
      state->seen.history[row][column] =
        state->game.map[row][column] == ' ' ? BEGAN_EMPTY : NOT_YET_FOUND;
  count_cells(state);
}

static void measure_arrival(GridMeasures *seen, Cell cell)
{
  char *history = &seen->history[cell.row][cell.column];
  seen->moves++;
  seen->stay = 0;
  if (*history == BEGAN_EMPTY)
    return;
  seen->arrivals++;
  seen->found += *history == NOT_YET_FOUND;
  *history = FOUND;
}

void grid_measure_turn(GridState *state, int score_before)
{
  bool moved = grid_player_has_moved(state);
  int gain = state->game.score - score_before;
  if (moved)
    measure_arrival(&state->seen, state->game.player);
  if (moved || gain != 0) {
    state->seen.gain = gain;
    state->seen.gain_age = 0;
    count_cells(state);
  }
}
