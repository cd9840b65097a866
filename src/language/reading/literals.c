#include "language/reading/literals.h"

static G_NORETURN void refuse_number(Compiler *c, const Token *token, const char *rest)
{
  if (*rest == '.' || g_ascii_isdigit(*rest))
    refuse(c, token->span, N_("“%s” is not a number that C can read."), SPELL(token));
  if (word_is_one_of(rest, "px ms deg cm seg")) {
    offer(c, (Span){token->span.end - (int)strlen(rest), token->span.end}, "");
    refuse(c, token->span, N_("Numbers in C have no units: take out “%s”."), rest);
  }
  refuse(c, token->span,
         N_("“%s” is neither a number nor a name. To multiply, write “2 * x”, not “2x”. A name "
            "cannot start with a digit."),
         SPELL(token));
}

static Value read_real(Compiler *c, const Token *token, TypeKind *kind)
{
  char *suffix = NULL;
  Value value = {.real = g_ascii_strtod(token->text, &suffix)};
  if (g_ascii_strcasecmp(suffix, "l") == 0)
    refuse_feature(c, token->span, "“long double”");
  *kind = g_ascii_strcasecmp(suffix, "f") == 0 ? TYPE_FLOAT : TYPE_DOUBLE;
  if (*kind == TYPE_FLOAT)
    value.real = (float)value.real;
  else if (*suffix)
    refuse_number(c, token, suffix);
  return value;
}

/* The first kind with room for it, among those that its suffix and its base allow. */
static TypeKind kind_for(guint64 number, bool is_decimal, bool is_unsigned, bool is_long)
{
  if (!is_long && !is_unsigned && number <= G_MAXINT32)
    return TYPE_INT;
  if (!is_long && (is_unsigned || !is_decimal) && number <= G_MAXUINT32)
    return TYPE_UNSIGNED;
  return !is_unsigned && number <= G_MAXINT64 ? TYPE_LONG : TYPE_UNSIGNED_LONG;
}

static Value read_integer(Compiler *c, const Token *token, int base, TypeKind *kind)
{
  const char *at = token->text + (base == 16 || base == 2 ? 2 : 0);
  const char *digits = at;
  guint64 number = 0;
  bool fits = true;
  for (; g_ascii_isxdigit(*at) && g_ascii_xdigit_value(*at) < base; at++)
    fits = fits && g_uint64_checked_mul(&number, number, (guint64)base) &&
           g_uint64_checked_add(&number, number, (guint64)g_ascii_xdigit_value(*at));

  bool is_unsigned = g_ascii_tolower(*at) == 'u';
  const char *rest = at + is_unsigned;
  bool is_long = g_ascii_tolower(*rest) == 'l';
  rest += is_long ? 1 + (rest[0] == rest[1]) : 0;
  if (!is_unsigned && g_ascii_tolower(*rest) == 'u') {
    is_unsigned = true;
    rest++;
  }
  if (*rest || at == digits)
    refuse_number(c, token, rest);
  if (!fits || (base == 10 && !is_unsigned && number > G_MAXINT64))
    refuse(c, token->span, N_("“%s” is too big for a whole number. End it with “.0”."),
           SPELL(token));
  if (base == 8 && number >= 8)
    caution(c, token->span,
            N_("A number that starts with 0 counts in eights, so “%s” is %s. Take the 0 out."),
            SPELL(token), excerpt_of_number((double)number).text);

  *kind = kind_for(number, base == 10, is_unsigned, is_long || c->in_directive);
  return (Value){.bits = number};
}

Value literal_number(Compiler *c, const Token *token, TypeKind *kind)
{
  const char *text = token->text;
  if (token->kind == TOKEN_CHARACTER) {
    char *letters = take_scratch(c, strlen(text));
    if (literal_letters(c, token, letters) != 1)
      refuse(c, token->span,
             N_("Single quotes hold one letter, with no accent. Text goes in double quotes: "
                "\"hello\"."));
    *kind = TYPE_INT;
    return value_read(TYPE_CHAR, letters);
  }

  int base = 10;
  if (text[0] == '0')
    base = g_ascii_tolower(text[1]) == 'x' ? 16 : g_ascii_tolower(text[1]) == 'b' ? 2 : 8;
  if (base != 2 && strpbrk(text, base == 16 ? ".pP" : ".eE"))
    return read_real(c, token, kind);
  return read_integer(c, token, base, kind);
}

static guint32 read_digits(const char **at, int base, int most)
{
  guint32 number = 0;
  for (; most > 0 && g_ascii_isxdigit(**at) && g_ascii_xdigit_value(**at) < base; most--)
    number = number * (guint32)base + (guint32)g_ascii_xdigit_value(*(*at)++);
  return number;
}

/* `at` is just after the backslash. Returns how many bytes it stands for. */
static int read_escape(Compiler *c, const Token *token, const char **at, char *letters)
{
  static const char names[] = "abefnrtv\\'\"?";
  static const char meanings[] = "\a\b\033\f\n\r\t\v\\'\"?";
  const char *start = *at;
  if (start[strspn(start, " \t\r")] == '\n') {
    *at = strchr(start, '\n') + 1;
    return 0;
  }
  if (*start >= '0' && *start <= '7') {
    *letters = (char)read_digits(at, 8, 3);
    return 1;
  }

  (*at)++;
  if (*start == 'x' && g_ascii_isxdigit(**at)) {
    *letters = (char)read_digits(at, 16, G_MAXINT);
    return 1;
  }
  if (*start == 'u' || *start == 'U') {
    int digits = *start == 'u' ? 4 : 8;
    gunichar letter = read_digits(at, 16, digits);
    if (*at == start + 1 + digits && g_unichar_validate(letter))
      return g_unichar_to_utf8(letter, letters);
  }
  const char *name = strchr(names, *start);
  if (!name)
    refuse(c, token->span,
           N_("In quotes, “\\” starts a code such as “\\n”. For the sign itself, write “\\\\”."));
  *letters = meanings[name - names];
  return 1;
}

int literal_letters(Compiler *c, const Token *token, char *letters)
{
  const char *end = token->text + strlen(token->text) - 1;
  int count = 0;
  for (const char *at = token->text + 1; at < end;) {
    char letter = *at++;
    if (letter == '\\')
      count += read_escape(c, token, &at, letters + count);
    else
      letters[count++] = letter;
  }
  return count;
}
