/* What the names in the rules mean, apart from the quantities. */
#include "i18n/i18n.h"
#include "scenes/grid/model.h"

static const Term terms[] = {
  {"game.map", N_("map[row][column]: the character that is really in each cell.")},
  {"game.screen", N_("screen[row][column]: the character that is shown in each cell.")},
  {"game.player", N_("The cell that the player is on.")},
  {"game.previous", N_("The cell that the player was on before this move.")},
  {"game.previous.row", N_("The row that the player has come from.")},
  {"game.previous.column", N_("The column that the player has come from.")},
  {"game.worth", N_("The points for each kind of thing.")},
  {"TOP_ROW", N_("4: the highest row that the player can reach.")},
  {"BOTTOM_ROW", N_("20: the lowest row that the player can reach.")},
  {"LEFT_COLUMN", N_("1: the first column that the player can reach.")},
  {"RIGHT_COLUMN", N_("14: the last column that the player can reach.")},
  {"ROWS", N_("22: how many rows the map has, with its borders. They go from 0 to 21.")},
  {"COLUMNS", N_("16: how many columns the map has, with its borders. They go from 0 to 15.")},
  {"Cell", N_("A row and a column, kept together.")},
  {"Keys", N_("A true or a false for each key.")},
  {"char", N_("One character, such as 'X'.")},
};

const TermTable grid_terms = TABLE(terms);
