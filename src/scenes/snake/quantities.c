/* Every named number of the snake. */
#include "i18n/i18n.h"
#include "scenes/rows.h"
#include "scenes/snake/model.h"

typedef SnakeState SceneState;

static const Quantity quantities[] = {
  {VARIABLE_AT("head.x", game.body[0].x), .label = N_("Column of the head"),
   .meaning = N_("How many cells the head is from the left."), .initial = 8,
   .limits = {0, COLUMNS - 1}},
  {VARIABLE_AT("head.y", game.body[0].y), .label = N_("Row of the head"),
   .meaning = N_("How many cells the head is from the top."), .initial = 6,
   .limits = {0, ROWS - 1}},
  {VARIABLE_AT("snake.length", game.length), .label = N_("Length of the snake"),
   .meaning = N_("How many segments it has, head included. 240 fill the board."), .initial = 5,
   .range = {1, CELLS - 1, 1}, .limits = {1, CELLS}, .limits_bind = true},
  {VARIABLE(dead), .label = N_("Dead"), .meaning = N_("Whether the snake has crashed.")},
  {VARIABLE(heading.x), .label = N_("Heading across"),
   .meaning =
     N_("What the next move adds to x: −1, 0 or 1. A start of (0, 0) heads the way the body lies."),
   .limits = {-1, 1}, .limits_bind = true},
  {VARIABLE(heading.y), .label = N_("Heading down"),
   .meaning = N_("What the next move adds to y: −1, 0 or 1."), .limits = {-1, 1},
   .limits_bind = true},
  {VARIABLE(last_move.x), .label = N_("Last move across"),
   .meaning = N_("What the last move added to x. A start of (0, 0) is the way the body lies."),
   .limits = {-1, 1}, .limits_bind = true},
  {VARIABLE(last_move.y), .label = N_("Last move down"),
   .meaning = N_("What the last move added to y."), .limits = {-1, 1}, .limits_bind = true},
  {PARAMETER(wanted.x), .label = N_("Key across"),
   .meaning = N_("−1 if the latest arrow was left, 1 if it was right, or else 0."),
   .limits = {-1, 1}},
  {PARAMETER(wanted.y), .label = N_("Key up or down"),
   .meaning = N_("−1 if the latest arrow was up, 1 if it was down, or else 0."), .limits = {-1, 1}},
  {VARIABLE(queued), .label = N_("Turns waiting"),
   .meaning = N_("How many turns are in the queue."), .limits = {0, QUEUE_SIZE},
   .limits_bind = true},
  {VARIABLE(timer), .label = N_("Time since the move"),
   .meaning = N_("What has been counted toward the next move."), .unit = UNIT_TICKS},
  {VARIABLE(time_to_move), .label = N_("Time to move"),
   .meaning = N_("Whether the snake moves in this tick.")},
  {PARAMETER(pace), .label = N_("Wait between moves"),
   .meaning = N_("How many ticks each move takes. Fewer is faster."), .unit = UNIT_TICKS,
   .initial = 10, .range = {3, 60, 1}, .limits = {1, INFINITY}},
  {PARAMETER(hurry), .label = N_("Speed-up for an apple"),
   .meaning = N_("How much of the first speed each apple adds."), .unit = UNIT_SHARE,
   .initial = 0.03, .range = {0, 0.1, 0.01}},
  {VARIABLE(food.x), .label = N_("Column of the food"),
   .meaning =
     N_("How many cells the food is from the left. If it starts on the snake, it is placed anew."),
   .initial = 13, .limits = {0, COLUMNS - 1}},
  {VARIABLE(food.y), .label = N_("Row of the food"),
   .meaning = N_("How many cells the food is from the top."), .initial = 6,
   .limits = {0, ROWS - 1}},
  {VARIABLE(ate), .label = N_("Just ate"),
   .meaning = N_("Whether the latest move reached the food.")},
  {VARIABLE(apples), .label = N_("Apples"), .meaning = N_("How many apples the snake has eaten.")},
  {VARIABLE(score), .label = N_("Score"), .meaning = N_("The points won so far.")},
  {VARIABLE(bonus), .label = N_("Golden bonus"),
   .meaning = N_("The extra points that the present apple still has.")},
  {PARAMETER_AT("waiting", waiting), .label = N_("Waiting for an arrow"),
   .meaning = N_("Whether the snake keeps still until an arrow is pressed.")},
  TICK_RATE_QUANTITY(SnakeState, 60),
  {MEASURE("moves", seen.moves), .label = N_("Moves made"),
   .meaning = N_("How many times the snake has moved.")},
  {MEASURE("reversals", seen.reversals), .label = N_("Moves straight back"),
   .meaning = N_("How many moves went the opposite way to the one before.")},
  {MEASURE("missteps", seen.missteps), .label = N_("Disobedient moves"),
   .meaning = N_("How many moves ignored every good key, or went where no key asked.")},
  {MEASURE("snake.strays", seen.strays), .label = N_("Segments out of place"),
   .meaning = N_("How many segments did not move to where the one in front was.")},
  {MEASURE("snake.first_stray", seen.first_stray), .label = N_("First segment out of place"),
   .meaning = N_("The number of the first segment that did not follow, or 0 if all did.")},
  {MEASURE("snake.covered", seen.covered), .label = N_("Cells covered"),
   .meaning = N_("How many different cells the snake is on."), .unit = UNIT_CELLS},
  {MEASURE("bite.length", seen.bite_length), .label = N_("Length when it bit itself"),
   .meaning = N_("How long the snake was when it bit itself, or 0 if it has not.")},
  {MEASURE("food.buried", seen.food_buried), .label = N_("Food on the snake"),
   .meaning = N_("Whether the food shares a cell with a segment.")},
  {MEASURE("food.outside", seen.food_outside), .label = N_("Food off the board"),
   .meaning = N_("Whether the food is somewhere that the snake cannot go.")},
  {MEASURE("food.by_chance", seen.food_by_chance), .label = N_("Food placed by chance"),
   .meaning = N_("Whether the rule threw the game's dice to place the latest apple.")},
  {MEASURE("best", best), .label = N_("Best score"),
   .meaning = N_("The highest score of a finished game.")},
  {MEASURE("bite.segment", seen.bite_segment), .label = N_("Segment under the head"),
   .meaning =
     N_("The number of the segment that the latest move ran into, or 0 if there was none.")},
  LIVELY_QUANTITY,
};

const QuantityTable snake_quantities = TABLE(quantities);

void snake_keep_counts(void *scene_state)
{
  keep_counts(snake_quantities, scene_state);
}
