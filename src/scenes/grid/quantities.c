/* Every named number of the grid. */
#include "i18n/i18n.h"
#include "scenes/grid/model.h"
#include "scenes/rows.h"

typedef GridState SceneState;

static const Quantity quantities[] = {
  {VARIABLE(player.row), .label = N_("Row"),
   .meaning = N_("The row that the player is on. Rows grow downward."), .initial = 12,
   .range = {TOP_ROW, BOTTOM_ROW, 1}, .limits = {TOP_ROW, BOTTOM_ROW}},
  {VARIABLE(player.column), .label = N_("Column"),
   .meaning = N_("The column that the player is in. Columns grow to the right."), .initial = 4,
   .range = {LEFT_COLUMN, RIGHT_COLUMN, 1}, .limits = {LEFT_COLUMN, RIGHT_COLUMN}},
  {VARIABLE(score), .label = N_("Score"), .meaning = N_("The points won so far.")},
  {VARIABLE(moved), .label = N_("Just moved"),
   .meaning = N_("Whether the player changed cell in this tick.")},
  {VARIABLE(scored), .label = N_("Already scored"),
   .meaning = N_("A flag, in which a rule can remember that it has scored.")},
  {PARAMETER(worth.gold), .label = N_("Worth of gold"), .meaning = N_("The points for each $."),
   .initial = 3, .range = {0, 10, 1}},
  {PARAMETER(worth.gem), .label = N_("Worth of a gem"), .meaning = N_("The points for each *."),
   .initial = 10, .range = {0, 30, 1}},
  {PARAMETER(worth.trap), .label = N_("Worth of a trap"),
   .meaning = N_("The points for each trap. Negative takes points away."), .initial = -5,
   .range = {-20, 0, 1}},
  {VARIABLE(digs), .label = N_("Digs"),
   .meaning = N_("How many more full cells the miner can enter."), .initial = 40,
   .range = {1, 200, 1}, .limits = {0, INFINITY}},
  {PARAMETER(digs_per_gem), .label = N_("Digs for a gem"),
   .meaning = N_("How many digs each gem gives back."), .initial = 6, .range = {0, 20, 1}},
  {PARAMETER(lamp_reach), .label = N_("Reach of the lamp"),
   .meaning = N_("How far from the player the map is copied to the screen."), .unit = UNIT_CELLS,
   .initial = 2.5, .range = {1, 8, 0.5}, .limits = {0, INFINITY}},
  {VARIABLE(gem_distance), .label = N_("Detector"),
   .meaning = N_("The steps to the nearest gem, or 99 when there is none."), .unit = UNIT_CELLS},
  {PARAMETER_AT("level", level), .label = N_("Starting map"),
   .meaning = N_("Which map is built: 0 empty, 1 five Xs, 2 a room, 3 a mine."),
   .limits = {LEVEL_EMPTY, LEVEL_MINE}},
  {PARAMETER_AT("clutter", clutter), .label = N_("Extra Xs"),
   .meaning = N_("The share of cells that get an X at random when the map is built."),
   .unit = UNIT_SHARE, .limits = {0, 1}},
  {PARAMETER_AT("waits_for_key", waits_for_key), .label = N_("Wait for a move"),
   .meaning = N_("Whether collecting runs only after a move, instead of on every tick."),
   .range = {0, 1, 1}},
  TICK_RATE_QUANTITY(GridState, 30),
  {MEASURE("moves", seen.moves), .label = N_("Moves made"),
   .meaning = N_("How many times the player has changed cell on this map.")},
  {MEASURE("stay", seen.stay), .label = N_("Time on this cell"),
   .meaning = N_("How long the player has been on the same cell."), .unit = UNIT_TICKS},
  {MEASURE("arrivals", seen.arrivals), .label = N_("Arrivals"),
   .meaning = N_("How many moves have ended on a cell that began with something in it.")},
  {MEASURE("found", seen.found), .label = N_("Things found"),
   .meaning = N_("How many different things the player has stepped on.")},
  {MEASURE("things", seen.things), .label = N_("Things in the map"),
   .meaning = N_("How many cells of the map are not blank.")},
  {MEASURE("ghosts", seen.ghosts), .label = N_("Ghosts"),
   .meaning = N_("How many cells are full in the map but blank on the screen.")},
  {MEASURE("gems", seen.gems), .label = N_("Gems left"),
   .meaning = N_("How many gems are still in the map.")},
  {MEASURE("mine.depth", mine.depth), .label = N_("Mine"),
   .meaning = N_("Which mine this is. Deeper ones have more rock and more traps.")},
  {MEASURE("mine.best", mine.best), .label = N_("Best score"),
   .meaning = N_("The highest score of a finished game.")},
  LIVELY_QUANTITY,
};

const QuantityTable grid_quantities = TABLE(quantities);

void grid_keep_counts(void *scene_state)
{
  keep_counts(grid_quantities, scene_state);
}
