/* What the names in the rules mean, apart from the quantities. */
#include "i18n/i18n.h"
#include "scenes/snake/model.h"

static const Term terms[] = {
  {.name = "game.body",
   .meaning = N_("The list of segments. body[0] is the head, and body[length − 1] the tail.")},
  {.name = "game.food", .meaning = N_("The cell that the apple is on.")},
  {.name = "game.wanted", .meaning = N_("The direction of the arrow just pressed.")},
  {.name = "game.heading", .meaning = N_("The way that the next move will go.")},
  {.name = "game.last_move", .meaning = N_("The way that the last move went.")},
  {.name = "game.queue", .meaning = N_("The turns that are waiting. queue[0] is the next.")},
  {.name = ".x", .meaning = N_("This cell's column, from 0 at the left.")},
  {.name = ".y", .meaning = N_("This cell's row, from 0 at the top.")},
  {.name = "same",
   .meaning = N_("same(a, b): true if they are the same cell, or the same direction.")},
  {.name = "opposite",
   .meaning = N_("opposite(a, b): true if the two directions point opposite ways.")},
  {.name = "COLUMNS", .meaning = N_("20: the board's columns, which go from 0 to 19.")},
  {.name = "ROWS", .meaning = N_("12: the board's rows, which go from 0 to 11.")},
  {.name = "CELLS", .meaning = N_("240: all the cells of the board.")},
  {.name = "QUEUE_SIZE", .meaning = N_("2: how many turns can wait.")},
  {.name = "Cell", .meaning = N_("An x and a y: a cell, or a direction such as (1, 0).")},
  {.name = "do",
   .meaning = N_("Does what follows once, and again for as long as the while at its end is true.")},
};

const TermTable snake_terms = TABLE(terms);
