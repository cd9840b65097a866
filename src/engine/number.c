#include "engine/number.h"

#include "engine/text.h"
#include "i18n/i18n.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

static bool could_be_thousands(const char *text)
{
  text += strspn(text, "+-");
  size_t before = strspn(text, DIGITS);
  return before >= 1 && before <= 3 && text[0] != '0' && text[before] == ',' &&
         strspn(text + before + 1, DIGITS) == 3;
}

static bool is_ambiguous(const char *text, GError **error)
{
  g_autofree char *shown = printable(text);
  return fail(error, ERROR_USAGE,
              _("“%s” is ambiguous: drop the comma for thousands, or use a point for decimals"),
              shown);
}

static bool apply_suffix(const char *suffix, double *value)
{
  suffix += strspn(suffix, " ");
  /* A Spanish keyboard has the ordinal º on a key, and no degree sign. */
  if (g_str_equal(suffix, "°") || g_str_equal(suffix, "º") || !g_ascii_strcasecmp(suffix, "deg"))
    *value = DEGREES(*value);
  else if (g_str_equal(suffix, "%"))
    *value /= 100;
  else if (suffix[0] != '\0')
    return false;
  return true;
}

bool number_parse(const char *text, double *value, GError **error)
{
  static const char *const minus_signs[] = {"−", "–", "—", "‑", NULL};
  g_autofree char *typed = with_plain_spaces(text);
  char *plain = g_strstrip(typed);
  size_t minus = prefix_length(plain, minus_signs);
  if (minus > 0) {
    plain += minus - 1;
    plain[0] = '-';
  }
  if (could_be_thousands(plain))
    return is_ambiguous(text, error);

  char *end = NULL;
  double number = g_ascii_strtod(g_strdelimit(plain, ",", '.'), &end);
  if (end == plain || strpbrk(plain, "xX") || !apply_suffix(end, &number) || !isfinite(number)) {
    g_autofree char *shown = printable(text);
    return fail(error, ERROR_USAGE, _("“%s” is not a finite number"), shown);
  }
  *value = number;
  return true;
}

bool number_parse_whole(const char *text, gint64 low, gint64 high, gint64 *value, GError **error)
{
  if (g_ascii_string_to_signed(text, 10, low, high, value, NULL))
    return true;
  if (could_be_thousands(text))
    return is_ambiguous(text, error);
  g_autofree char *shown = printable(text);
  return fail(error, ERROR_USAGE, _("“%s” is not a whole number from %s to %s"), shown,
              number_exact((double)low).text, number_exact((double)high).text);
}

Words number_exact(double value)
{
  static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
  Words words = {"nan"};
  if (isnan(value))
    return words;
  if (fabs(value) < 1e15 && value == trunc(value)) {
    g_snprintf(words.text, sizeof words.text, "%" G_GINT64_FORMAT, (gint64)value);
    return words;
  }
  for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
    g_ascii_formatd(words.text, sizeof words.text, formats[i], value);
    if (g_ascii_strtod(words.text, NULL) == value)
      break;
  }
  return words;
}

Words number_rounded(double value, int decimals)
{
  double scale = pow(10, decimals);
  double size = round(fabs(value) * scale) / scale;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd(digits, sizeof digits, size < 1e9 ? "%.12g" : "%.3g", size);

  Words words;
  g_snprintf(words.text, sizeof words.text, "%s%s", value < 0 && size > 0 ? "−" : "", digits);
  return words;
}

bool numbers_differ(double a, double b)
{
  return !numbers_match(a, b) && !(fabs(a - b) <= 1e-9);
}
