/* The features of the grid, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/grid-rules.h"
#include "scenes/grid/model.h"

static const Rule move[] = {
  {.name = "arrows",
   .title = N_("One cell a press"),
   .explanation = N_("Each arrow key moves the player one cell, inside the borders."),
   .code = &grid_move_arrows},
};

static const Rule walls[] = {
  {.name = "step-back",
   .title = N_("Undo the move"),
   .explanation = N_("Sends a player who has entered rock back to the previous cell."),
   .code = &grid_walls_step_back},
};

static const Rule dig[] = {
  {.name = "counted",
   .title = N_("Count the digs"),
   .explanation = N_("Entering a full cell uses a dig, and a gem gives some back."),
   .code = &grid_dig_counted},
};

static const Rule eat[] = {
  {.name = "always",
   .title = N_("Score if the cell is full"),
   .explanation = N_("Adds a point whenever the player's cell in the map is not blank."),
   .code = &grid_eat_always},
  {.name = "flag",
   .title = N_("Score once a visit"),
   .explanation = N_("Remembers that it has scored, until the player moves."),
   .code = &grid_eat_flag},
  {.name = "erase",
   .title = N_("Score, then erase"),
   .explanation = N_("Takes what it scores out of the map."),
   .code = &grid_eat_erase},
  {.name = "by-kind",
   .title = N_("Score by kind"),
   .explanation = N_("Gives each character its own worth, and empties the cell."),
   .code = &grid_eat_by_kind},
};

static const Rule lamp[] = {
  {.name = "round",
   .title = N_("A round lamp"),
   .explanation = N_("Copies the cells near the player from the map to the screen."),
   .code = &grid_lamp_round},
};

static const Rule paint[] = {
  {.name = "player",
   .title = N_("Wipe, then write"),
   .explanation = N_("Writes a blank where the player was, and @ where the player is."),
   .code = &grid_paint_player},
};

static const Rule detect[] = {
  {.name = "nearest",
   .title = N_("The nearest gem"),
   .explanation = N_("Counts the steps to every gem, ignoring rock, and keeps the fewest."),
   .code = &grid_detect_nearest},
};

static const Feature features[GRID_FEATURE_COUNT] = {
  [GRID_MOVE] = {.name = "move", .title = N_("Move"), RULES(move)},
  [GRID_WALLS] = {.name = "walls", .title = N_("Stop at rock"), RULES(walls)},
  [GRID_DIG] = {.name = "dig", .title = N_("Dig"), RULES(dig)},
  [GRID_EAT] = {.name = "eat", .title = N_("Collect"), RULES(eat)},
  [GRID_LAMP] = {.name = "lamp", .title = N_("Light the mine"), RULES(lamp)},
  [GRID_PAINT] = {.name = "paint", .title = N_("Draw the player"), RULES(paint)},
  [GRID_DETECT] = {.name = "detect", .title = N_("Detect gems"), RULES(detect)},
};

const FeatureTable grid_features = TABLE(features);
