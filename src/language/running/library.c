#include "language/running/library.h"

#include "i18n/i18n.h"
#include "maths/extremes.h"
#include "maths/maths.h"

#include <math.h>
#include <string.h>

const char library_header[] = {
#include "standard.inc"
  0};

static Value count_of(size_t count)
{
  return (Value){.bits = count};
}

static Value sign_of(int order)
{
  return (Value){.whole = (order > 0) - (order < 0)};
}

static Value print_formatted(NativeCall *call)
{
  const GString *text = call_format(call, 0);
  call_print(call, text->str, text->len);
  return count_of(text->len);
}

static Value format_into(NativeCall *call)
{
  const GString *text = call_format(call, 1);
  call_write(call, 0, text->str, text->len + 1);
  return count_of(text->len);
}

static Value format_into_up_to(NativeCall *call)
{
  const GString *text = call_format(call, 2);
  guint64 size = MIN(call_argument(call, 1).bits, text->len + 1);
  if (size > 0) {
    text->str[size - 1] = '\0';
    call_write(call, 0, text->str, size);
  }
  return count_of(text->len);
}

static Value print_line(NativeCall *call)
{
  const char *text = call_text(call, 0);
  call_print(call, text, strlen(text));
  call_print(call, "\n", 1);
  return count_of(strlen(text) + 1);
}

static Value print_letter(NativeCall *call)
{
  char letter = (char)call_argument(call, 0).whole;
  call_print(call, &letter, 1);
  return count_of((guchar)letter);
}

static Value text_length(NativeCall *call)
{
  return count_of(strlen(call_text(call, 0)));
}

static Value compare_texts(NativeCall *call)
{
  const char *first = call_text(call, 0);
  return sign_of(strcmp(first, call_text(call, 1)));
}

static Value copy_text(NativeCall *call)
{
  const char *text = call_text(call, 1);
  call_write(call, 0, text, strlen(text) + 1);
  return call_argument(call, 0);
}

static Value fill_bytes(NativeCall *call)
{
  call_fill(call, 0, (guint8)call_argument(call, 1).whole, call_argument(call, 2).bits);
  return call_argument(call, 0);
}

static Value copy_bytes(NativeCall *call)
{
  guint64 size = call_argument(call, 2).bits;
  call_write(call, 0, call_read(call, 1, size), size);
  return call_argument(call, 0);
}

static Value compare_bytes(NativeCall *call)
{
  guint64 size = call_argument(call, 2).bits;
  const void *first = call_read(call, 0, size);
  return sign_of(memcmp(first, call_read(call, 1, size), size));
}

static Value insist(NativeCall *call)
{
  if (!call_argument(call, 0).whole)
    call_stop(call, N_("What this “assert” says is not true."));
  return (Value){0};
}

/* The sign of a NaN depends on the processor that made it, so none is taken from one. */
static double with_sign_of(double size, double sign)
{
  return isnan(sign) ? fabs(size) : copysign(size, sign);
}

const Native library_natives[] = {
  {.name = "sin", .of_one = maths_sin},
  {.name = "cos", .of_one = maths_cos},
  {.name = "tan", .of_one = maths_tan},
  {.name = "asin", .of_one = maths_asin},
  {.name = "acos", .of_one = maths_acos},
  {.name = "atan", .of_one = maths_atan},
  {.name = "atan2", .of_two = maths_atan2},
  {.name = "hypot", .of_two = maths_hypot},
  {.name = "pow", .of_two = maths_pow},
  {.name = "exp", .of_one = maths_exp},
  {.name = "log", .of_one = maths_log},
  {.name = "log2", .of_one = maths_log2},
  {.name = "log10", .of_one = maths_log10},
  {.name = "cbrt", .of_one = maths_cbrt},
  {.name = "sqrt", .of_one = sqrt},
  {.name = "fabs", .of_one = fabs},
  {.name = "fmod", .of_two = fmod},
  {.name = "fmin", .of_two = maths_fmin},
  {.name = "fmax", .of_two = maths_fmax},
  {.name = "copysign", .of_two = with_sign_of},
  {.name = "floor", .of_one = floor},
  {.name = "ceil", .of_one = ceil},
  {.name = "round", .of_one = round},
  {.name = "trunc", .of_one = trunc},
  {.name = "printf", .call = print_formatted, .takes_format = true},
  {.name = "sprintf", .call = format_into, .takes_format = true},
  {.name = "snprintf", .call = format_into_up_to, .takes_format = true},
  {.name = "puts", .call = print_line},
  {.name = "putchar", .call = print_letter},
  {.name = "strlen", .call = text_length},
  {.name = "strcmp", .call = compare_texts},
  {.name = "strcpy", .call = copy_text},
  {.name = "memset", .call = fill_bytes},
  {.name = "memcpy", .call = copy_bytes},
  {.name = "memmove", .call = copy_bytes},
  {.name = "memcmp", .call = compare_bytes},
  {.name = "assert", .call = insist},
  {0},
};
