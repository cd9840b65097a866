#include "language/running/format.h"

#include "i18n/i18n.h"
#include "language/running/costs.h"

#include <math.h>
#include <string.h>

enum {
  ABSENT = -1,
  FROM_ARGUMENT = -2, /* it was a * */
};

/* "%-8.2f" */
typedef struct {
  const char *start, *end;
  bool to_left, has_plus, has_space, has_zeros, is_marked;
  int width, precision;
  TypeKind signed_kind; /* what h, hh or l make of an integer */
  char letter;
} Conversion;

static int read_count(const char **at)
{
  if (**at == '*') {
    ++*at;
    return FROM_ARGUMENT;
  }
  int count = 0;
  for (; g_ascii_isdigit(**at); ++*at)
    count = MIN(count * 10 + **at - '0', WIDEST);
  return count;
}

static Conversion read_conversion(const char *percent)
{
  Conversion conversion = {.start = percent, .precision = ABSENT, .signed_kind = TYPE_INT};
  const char *at = percent + 1;
  for (; *at && strchr("-+ 0#", *at); at++) {
    conversion.to_left |= *at == '-';
    conversion.has_plus |= *at == '+';
    conversion.has_space |= *at == ' ';
    conversion.has_zeros |= *at == '0';
    conversion.is_marked |= *at == '#';
  }
  conversion.width = read_count(&at);
  if (*at == '.') {
    at++;
    conversion.precision = read_count(&at);
  }
  for (; *at && strchr("hlzjt", *at); at++)
    conversion.signed_kind = *at != 'h' ? TYPE_LONG : at[-1] == 'h' ? TYPE_CHAR : TYPE_SHORT;
  conversion.letter = *at;
  conversion.end = *at ? at + 1 : at;
  return conversion;
}

static const char *family_of(char letter)
{
  if (letter && strchr("diuxXoc", letter))
    return "%d";
  if (letter && strchr("fFeEgG", letter))
    return "%g";
  return letter == 's' ? "%s" : NULL;
}

static bool argument_fits(const Source *source, const Expression *call, int index,
                          const char *written, const char *family, Remark *remark)
{
  if (index >= call->argument_count)
    return remark_fail(
      remark, source, call->span,
      N_("The text has a “%s”, but no value is left for it. Add one after a comma."), written);
  const Expression *argument = call->arguments[index];
  const char *right = conversion_for(argument->type);
  Excerpt quoted = source_excerpt(source, argument->span);
  if (!right)
    return remark_fail(remark, source, argument->span,
                       N_("Only numbers and texts can be shown, and “%s” is a pointer."),
                       quoted.text);
  return g_str_equal(right, family) ||
         remark_fail(remark, source, argument->span,
                     N_("“%s” cannot show “%s”, which is of type “%s”. Write “%s” in its place."),
                     written, quoted.text, type_name(argument->type).text, right);
}

bool format_fits(const Source *source, const char *format, const Expression *call, int index,
                 Remark *remark)
{
  Span span = call->arguments[index++]->span;
  for (const char *at = format; (at = strchr(at, '%'));) {
    Conversion conversion = read_conversion(at);
    at = conversion.end;
    if (conversion.letter == '%')
      continue;
    Excerpt written = excerpt_of(conversion.start, (size_t)(at - conversion.start));
    if (!family_of(conversion.letter))
      return remark_fail(
        remark, source, span,
        N_("“%s” is not a way to show a value. Use %%d for a whole number, %%g for "
           "decimals, %%s for a text, or %%%% for the sign itself."),
        written.text);
    int stars = (conversion.width == FROM_ARGUMENT) + (conversion.precision == FROM_ARGUMENT);
    for (; stars >= 0; stars--)
      if (!argument_fits(source, call, index++, written.text,
                         stars ? "%d" : family_of(conversion.letter), remark))
        return false;
  }
  return true;
}

static void pad(GString *text, char filler, int count)
{
  for (; count > 0; count--)
    g_string_append_c(text, filler);
}

static void append_padded(GString *text, const Conversion *conversion, const char *prefix,
                          int zeros, const char *body, size_t length)
{
  int spare = conversion->width - (int)strlen(prefix) - MAX(zeros, 0) - (int)length;
  bool fills = conversion->has_zeros && !conversion->to_left;
  pad(text, ' ', conversion->to_left || fills ? 0 : spare);
  g_string_append(text, prefix);
  pad(text, '0', MAX(zeros, 0) + (fills ? MAX(spare, 0) : 0));
  g_string_append_len(text, body, (gssize)length);
  pad(text, ' ', conversion->to_left ? spare : 0);
}

static const char *sign_for(const Conversion *conversion, bool is_negative)
{
  return is_negative ? "-" : conversion->has_plus ? "+" : conversion->has_space ? " " : "";
}

static void append_integer(GString *text, Conversion conversion, Value value)
{
  char letter = conversion.letter;
  bool is_signed = letter == 'd' || letter == 'i';
  value_convert(value, TYPE_LONG, conversion.signed_kind + !is_signed, &value);
  bool is_negative = is_signed && value.whole < 0;
  guint64 size = is_negative ? -value.bits : value.bits;
  const char *prefix = is_signed ? sign_for(&conversion, is_negative) : "";
  if (conversion.is_marked && size != 0 && !is_signed && letter != 'u')
    prefix = letter == 'o' ? "0" : letter == 'x' ? "0x" : "0X";

  guint base = letter == 'o' ? 8 : g_ascii_tolower(letter) == 'x' ? 16 : 10;
  char digits[24];
  char *first = digits + sizeof digits;
  for (; size > 0; size /= base)
    *--first = (letter == 'X' ? "0123456789ABCDEF" : "0123456789abcdef")[size % base];
  int length = (int)(digits + sizeof digits - first);
  conversion.has_zeros &= conversion.precision == ABSENT;
  int least = conversion.precision == ABSENT ? 1 : conversion.precision;
  append_padded(text, &conversion, prefix, least - length, first, (size_t)length);
}

/* Systems disagree on how to spell NaN and infinity, and on the sign of a NaN. */
static void append_real(GString *text, Conversion conversion, double value)
{
  char format[16];
  char digits[DBL_MAX_10_EXP + WIDEST + 16];
  g_snprintf(format, sizeof format, "%%%s.%d%c", conversion.is_marked ? "#" : "",
             conversion.precision == ABSENT ? 6 : conversion.precision, conversion.letter);
  const char *body = isnan(value) ? "nan" : "inf";
  if (isfinite(value))
    body = g_ascii_formatd(digits, sizeof digits, format, fabs(value));
  conversion.has_zeros &= isfinite(value) != 0;
  append_padded(text, &conversion, sign_for(&conversion, signbit(value) && !isnan(value)), 0, body,
                strlen(body));
}

static void take_stars(Conversion *conversion, const NativeCall *call, int *index)
{
  if (conversion->width == FROM_ARGUMENT) {
    gint64 width = call_argument(call, (*index)++).whole;
    conversion->to_left |= width < 0;
    conversion->width = ABS((int)CLAMP(width, -WIDEST, WIDEST));
  }
  if (conversion->precision == FROM_ARGUMENT) {
    gint64 precision = call_argument(call, (*index)++).whole;
    conversion->precision = (int)CLAMP(precision, ABSENT, WIDEST);
  }
}

void format_fill(GString *text, const char *format, NativeCall *call, int index)
{
  index++;
  for (const char *percent; (percent = strchr(format, '%'));) {
    g_string_append_len(text, format, percent - format);
    Conversion conversion = read_conversion(percent);
    format = conversion.end;
    if (conversion.letter == '%') {
      g_string_append_c(text, '%');
      continue;
    }

    take_stars(&conversion, call, &index);
    Value value = call_argument(call, index);
    if (conversion.letter == 's') {
      size_t length = 0;
      const char *letters = call_text_up_to(call, index, (guint64)conversion.precision, &length);
      append_padded(text, &conversion, "", 0, letters, length);
    } else if (conversion.letter == 'c') {
      append_padded(text, &conversion, "", 0, &(char){(char)value.whole}, 1);
    } else if (strchr("diuxXo", conversion.letter)) {
      append_integer(text, conversion, value);
    } else {
      append_real(text, conversion, value.real);
    }
    index++;
  }
  g_string_append(text, format);
}
