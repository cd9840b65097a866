#include "workshop/writing/letter-grid.h"

#include "game/frame.h"

#include <stdlib.h>
#include <string.h>

enum {
  SIDE_OF_NEW_GRID = 8
};

static const char map_functions[] = "tiles tile_sprites tile_at set_tile";

bool can_be_in_grid(gunichar letter)
{
  return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
}

static int row_length(const Lexeme *row)
{
  return row->span.end - row->span.start - 2;
}

static bool is_plain_row(const Lexeme *row)
{
  if (row->kind != LEXEME_STRING || row_length(row) < 0 || row_length(row) > LONGEST_GRID_SIDE)
    return false;
  for (int i = 1; i <= row_length(row); i++)
    if (!can_be_in_grid((guchar)row->start[i]))
      return false;
  return row->start[row_length(row) + 1] == '"';
}

/* Or -1, if its braces hold anything else. Row n is at value + 1 + 2n. */
static int count_rows(const Declared *declared)
{
  int rows = 0;
  const Lexeme *at = declared->value + 1;
  while (is_plain_row(at)) {
    rows++;
    if (!lexeme_is_sign(++at, ','))
      break;
    at++;
  }
  return lexeme_is_sign(at, '}') && rows <= LONGEST_GRID_SIDE ? rows : -1;
}

static const Lexeme *row_of(const Declared *declared, int row)
{
  return &declared->value[1 + 2 * row];
}

static bool is_passed_to(const Outline *outline, const Declared *declared, const char *functions)
{
  for (const Lexeme *at = declared->last; at < outline->code + outline->code_count; at++)
    if (lexeme_is(at, declared->name) && lexeme_is_sign(at - 1, '(') &&
        lexeme_is_one_of(at - 2, functions))
      return true;
  return false;
}

bool is_letter_grid(const Outline *outline, const Declared *declared)
{
  if (declared->kind != DECLARED_VARIABLE || !declared->value ||
      !lexeme_is_sign(declared->value, '{') || count_rows(declared) < 0)
    return false;
  return g_str_equal(declared->type, "Picture") || g_str_equal(declared->type, "Map") ||
         (g_str_equal(declared->type, "char") && code_matches(declared->place + 1, "[]") &&
          (is_passed_to(outline, declared, "sprite") ||
           is_passed_to(outline, declared, map_functions)));
}

const Declared *letter_grid_at(const Outline *outline, int byte)
{
  for (const Declared *each = outline->declared; each->name; each++)
    if (each->first->span.start <= byte && byte <= each->last->span.end + 1 &&
        is_letter_grid(outline, each))
      return each;
  return NULL;
}

LetterGrid *letter_grid_read(const Outline *outline, const Declared *declared)
{
  LetterGrid *grid = g_new0(LetterGrid, 1);
  grid->is_map =
    g_str_equal(declared->type, "Map") || is_passed_to(outline, declared, map_functions);
  grid->rows = count_rows(declared);
  grid->most_columns = LONGEST_GRID_SIDE;
  if (code_matches(declared->place + 1, "[][") && declared->place[4].kind == LEXEME_NUMBER)
    grid->most_columns =
      (int)CLAMP(strtol(declared->place[4].start, NULL, 0) - 1, 1, LONGEST_GRID_SIDE);

  int spaces_over_dots = 0;
  for (int row = 0; row < grid->rows; row++) {
    const Lexeme *string = row_of(declared, row);
    grid->columns = MAX(grid->columns, row_length(string));
    for (int i = 1; i <= row_length(string); i++)
      spaces_over_dots += (string->start[i] == ' ') - (string->start[i] == '.');
  }
  grid->blank = spaces_over_dots > 0 ? ' ' : '.';
  memset(grid->letters, grid->blank, sizeof grid->letters);
  for (int row = 0; row < grid->rows; row++)
    memcpy(grid->letters[row], row_of(declared, row)->start + 1,
           (size_t)row_length(row_of(declared, row)));
  if (grid->columns == 0) {
    grid->columns = MIN(SIDE_OF_NEW_GRID, grid->most_columns);
    grid->rows = MAX(grid->rows, SIDE_OF_NEW_GRID);
  }
  return grid;
}

static void add_rows(Edits *edits, const char *text, const Declared *declared,
                     const LetterGrid *grid, int written)
{
  const Lexeme *last = written > 0 ? row_of(declared, written - 1) : declared->value;
  const char *newline = line_ending_of(text);
  int line = line_start_at(text, last->span.start);
  bool shares_line = written > 1 && last[-2].span.start >= line;
  g_autofree char *gap =
    shares_line ? g_strdup(" ")
                : g_strdup_printf("%s%*s", newline, written > 0 ? last->span.start - line : 2, "");
  bool has_comma = lexeme_is_sign(last + 1, ',');
  int place = last[has_comma].span.end;
  /* A comment stays with its row. */
  if (has_comma && !shares_line && last[2].span.start > line_end_at(text, place) &&
      !g_strstr_len(text + place, line_end_at(text, place) - place, "/*"))
    place = line_end_at(text, place);

  g_autoptr(GString) rows = g_string_new(NULL);
  bool comma_first = written > 0 && !has_comma;
  for (int row = written; row < grid->rows; row++)
    g_string_append_printf(rows, "%s%s\"%.*s\"%s", comma_first ? "," : "", gap, grid->columns,
                           grid->letters[row], comma_first ? "" : ",");
  edits_add(edits, (Span){place, place}, "%s%s", rows->str, written > 0 ? "" : newline);
}

static void remove_rows(Edits *edits, const Declared *declared, int kept, int written)
{
  const Lexeme *last = row_of(declared, written - 1);
  const Lexeme *first = row_of(declared, kept);
  bool has_comma = lexeme_is_sign(last + 1, ',');
  Span span = {first->span.start, last[has_comma].span.end};
  for (const char *letter = first->start - 1; g_ascii_isspace(*letter); letter--)
    span.start--;
  /* Joining up with a // comment would swallow what follows. */
  if (span.start != first[-1].span.end && lexeme_is_sign(last + has_comma + 1, '}') &&
      !memchr(last->start, '\n', (size_t)(last[has_comma + 1].start - last->start)))
    span.start = first->span.start;
  edits_add(edits, span, "%s", "");
}

Edits *letter_grid_write(const Outline *outline, const Declared *declared, const LetterGrid *grid)
{
  Edits *edits = edits_new();
  int written = count_rows(declared);
  for (int row = 0; row < MIN(written, grid->rows); row++) {
    const Lexeme *string = row_of(declared, row);
    if (row_length(string) != grid->columns ||
        memcmp(string->start + 1, grid->letters[row], (size_t)grid->columns) != 0)
      edits_add(edits, (Span){string->span.start + 1, string->span.end - 1}, "%.*s", grid->columns,
                grid->letters[row]);
  }
  if (grid->rows > written)
    add_rows(edits, outline->text, declared, grid, written);
  else if (grid->rows < written)
    remove_rows(edits, declared, grid->rows, written);
  return edits;
}

static void offer(GString *palette, char letter)
{
  if (can_be_in_grid((guchar)letter) && !strchr(palette->str, letter))
    g_string_append_c(palette, letter);
}

char *letter_grid_palette(const Outline *outline, const LetterGrid *grid)
{
  GString *palette = g_string_append_c(g_string_new(NULL), grid->blank);
  for (int i = 0; !grid->is_map && i < NAMED_COLOUR_COUNT; i++)
    offer(palette, named_colours[i].letter);
  if (grid->is_map)
    offer(palette, '#');
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      offer(palette, grid->letters[row][column]);
  for (const Lexeme *at = outline->code; grid->is_map && at->kind != LEXEME_END; at++)
    if (at->kind == LEXEME_CHARACTER && row_length(at) == 1 && lexeme_is_one_of(at - 1, ", == !="))
      offer(palette, at->start[1]);
  return g_string_free(palette, FALSE);
}
