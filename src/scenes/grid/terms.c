/* What the names in the rules mean, apart from the quantities. */
#include "i18n/i18n.h"
#include "scenes/grid/model.h"

static const Term terms[] = {
  {.name = "game.map",
   .meaning = N_("map[row][column]: the character that is really in each cell.")},
  {.name = "game.screen",
   .meaning = N_("screen[row][column]: the character that is shown in each cell.")},
  {.name = "game.player", .meaning = N_("The cell that the player is on.")},
  {.name = "game.previous", .meaning = N_("The cell that the player was on before this move.")},
  {.name = "game.previous.row", .meaning = N_("The row that the player has come from.")},
  {.name = "game.previous.column", .meaning = N_("The column that the player has come from.")},
  {.name = "game.worth", .meaning = N_("The points for each kind of thing.")},
  {.name = "TOP_ROW", .meaning = N_("4: the highest row that the player can reach.")},
  {.name = "BOTTOM_ROW", .meaning = N_("20: the lowest row that the player can reach.")},
  {.name = "LEFT_COLUMN", .meaning = N_("1: the first column that the player can reach.")},
  {.name = "RIGHT_COLUMN", .meaning = N_("14: the last column that the player can reach.")},
  {.name = "ROWS",
   .meaning = N_("22: how many rows the map has, with its borders. They go from 0 to 21.")},
  {.name = "COLUMNS",
   .meaning = N_("16: how many columns the map has, with its borders. They go from 0 to 15.")},
  {.name = "Cell", .meaning = N_("A row and a column, kept together.")},
  {.name = "Keys", .meaning = N_("A true or a false for each key.")},
  {.name = "char", .meaning = N_("One character, such as 'X'.")},
};

const TermTable grid_terms = TABLE(terms);
