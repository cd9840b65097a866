#include "workshop/writing/literals.h"

#include "game/frame.h"

#include <string.h>

enum {
  MOST_DIGITS = 9,
  LEXEMES_IN_RGB = 8,
};

static bool ends_a_value(const Lexeme *lexeme)
{
  return lexeme->kind == LEXEME_SIGN
           ? lexeme_is_one_of(lexeme, ") ] ++ --")
           : lexeme->kind != LEXEME_END && !lexeme_is_one_of(lexeme, "return case");
}

static bool read_number(const Lexeme *at, WrittenNumber *number)
{
  *number = (WrittenNumber){.span = at->span};
  if (at->kind != LEXEME_NUMBER)
    return false;
  int length = at->span.end - at->span.start;
  const char *point = memchr(at->start, '.', (size_t)length);
  if (point && g_ascii_tolower(at->start[length - 1]) == 'f')
    number->span.end = at->span.start + --length;
  bool is_octal = !point && at->start[0] == '0' && length > 1;
  if (is_octal || length - (point != NULL) > MOST_DIGITS ||
      (int)strspn(at->start, "0123456789.") != length)
    return false;
  for (const char *digit = at->start; digit < at->start + length; digit++)
    number->digits = digit == point ? number->digits : number->digits * 10 + (*digit - '0');
  number->decimals = point ? (int)(at->start + length - point) - 1 : 0;
  if (point && number->decimals == 0) {
    number->digits *= 10;
    number->decimals = 1;
  }
  return true;
}

bool number_at(const Outline *outline, int byte, WrittenNumber *number)
{
  const Lexeme *at = outline_word_at(outline, byte);
  if (!at || !read_number(at, number))
    return false;
  if (lexeme_is_sign(at - 1, '-') && at[-1].span.end == at->span.start && !ends_a_value(at - 2)) {
    number->span.start--;
    number->digits = -number->digits;
  }
  number->follows_minus = number->span.start > 0 && outline->text[number->span.start - 1] == '-';
  return true;
}

char *number_stepped(const WrittenNumber *number, int steps)
{
  gint64 digits = number->digits + steps;
  g_autofree char *plain =
    g_strdup_printf("%0*" G_GINT64_FORMAT, number->decimals + 1, ABS(digits));
  int whole = (int)strlen(plain) - number->decimals;
  const char *sign = number->follows_minus ? " -" : "-";
  return g_strdup_printf("%s%.*s%s%s", digits < 0 ? sign : "", whole, plain,
                         number->decimals ? "." : "", plain + whole);
}

static bool read_rgb(const Lexeme *at, WrittenColour *written)
{
  if (!code_matches(at, "rgb("))
    return false;
  written->colour = 0;
  for (int part = 0; part < 3; part++) {
    WrittenNumber number;
    at += 2;
    if (!read_number(at, &number) || number.decimals > 0 ||
        !lexeme_is_sign(at + 1, part < 2 ? ',' : ')'))
      return false;
    written->colour = written->colour << 8 | (guint32)MIN(number.digits, 255);
  }
  written->span.end = at[1].span.end;
  return true;
}

bool colour_starts_at(const Outline *outline, const Lexeme *at, WrittenColour *written)
{
  if (at->kind != LEXEME_WORD)
    return false;
  written->span = at->span;
  for (const NamedColour *named = named_colours; named < named_colours + NAMED_COLOUR_COUNT;
       named++) {
    if (lexeme_is(at, named->name) || (lexeme_is(at, "GRAY") && g_str_equal(named->name, "GREY"))) {
      written->colour = named->colour;
      return !outline_find(outline, named->name, at->span.start);
    }
  }
  return read_rgb(at, written);
}

bool colour_at(const Outline *outline, int byte, WrittenColour *written)
{
  const Lexeme *at = outline_code_from(outline, byte);
  for (int back = 0; back <= MIN(LEXEMES_IN_RGB, at - outline->code); back++)
    if (colour_starts_at(outline, at - back, written) && written->span.start <= byte &&
        byte <= written->span.end)
      return true;
  return false;
}

char *colour_in_code(const Outline *outline, guint32 colour)
{
  for (int i = 0; i < NAMED_COLOUR_COUNT; i++)
    if (named_colours[i].colour == colour &&
        !outline_find(outline, named_colours[i].name, G_MAXINT))
      return g_strdup(named_colours[i].name);
  return g_strdup_printf("rgb(%u, %u, %u)", colour >> 16, colour >> 8 & 0xFF, colour & 0xFF);
}
