/* What the names in the rules mean, apart from the quantities. */
#include "i18n/i18n.h"
#include "scenes/snake/model.h"

static const Term terms[] = {
  {"game.body", N_("The list of segments. body[0] is the head, and body[length − 1] the tail.")},
  {"game.food", N_("The cell that the apple is on.")},
  {"game.wanted", N_("The direction of the arrow just pressed.")},
  {"game.heading", N_("The way that the next move will go.")},
  {"game.last_move", N_("The way that the last move went.")},
  {"game.queue", N_("The turns that are waiting. queue[0] is the next.")},
  {".x", N_("This cell's column, from 0 at the left.")},
  {".y", N_("This cell's row, from 0 at the top.")},
  {"same", N_("same(a, b): true if they are the same cell, or the same direction.")},
  {"opposite", N_("opposite(a, b): true if the two directions point opposite ways.")},
  {"COLUMNS", N_("20: the board's columns, which go from 0 to 19.")},
  {"ROWS", N_("12: the board's rows, which go from 0 to 11.")},
  {"CELLS", N_("240: all the cells of the board.")},
  {"QUEUE_SIZE", N_("2: how many turns can wait.")},
  {"Cell", N_("An x and a y: a cell, or a direction such as (1, 0).")},
  {"do", N_("Does what follows once, and again for as long as the while at its end is true.")},
};

const TermTable snake_terms = TABLE(terms);
