#include "workshop/writing/free-row.h"

#include "game/host.h"

#include <math.h>

/* In the game's pixels. */
enum {
  FIRST_ROW = 10,
  ROW_SPACING = 26,
  ROW_HEIGHT = 20,
  ROW_WIDTH = 140,
};

/* NAN, unless the argument that starts here is a plain number. */
static double plain_number(const Lexeme *argument)
{
  bool is_plain = argument->kind == LEXEME_NUMBER && lexeme_is_one_of(argument + 1, ", )");
  return is_plain ? g_ascii_strtod(argument->start, NULL) : NAN;
}

static bool row_is_taken(const Outline *outline, int row)
{
  double size = brush_new().text_size;
  for (const Lexeme *at = outline->code; at->kind != LEXEME_END; at++) {
    if (code_matches(at, "text_size(") && isfinite(plain_number(at + 2)))
      size = plain_number(at + 2);
    bool is_title = code_matches(at, "title(");
    if (!(is_title || code_matches(at, "text(")) || !(plain_number(at + 2) < ROW_WIDTH))
      continue;
    double top = plain_number(at + 4) - (is_title ? size / 2 : 0);
    if (top < row + ROW_HEIGHT && row < top + size)
      return true;
  }
  return false;
}

int free_row_in(const Outline *outline)
{
  for (int row = FIRST_ROW; row + ROW_HEIGHT <= GAME_HEIGHT; row += ROW_SPACING)
    if (!row_is_taken(outline, row))
      return row;
  return FIRST_ROW;
}
