#include "language/running/library.h"

#include "i18n/i18n.h"
#include "maths/extremes.h"
#include "maths/maths.h"

#include <math.h>
#include <string.h>

/* These are constants and not macros, so that a learner's own `PI` or `bool` simply hides them. */
const char library_header[] =
  "typedef _Bool bool; enum { false, true }; void *const NULL = 0;\n"
  "typedef char int8_t; typedef short int16_t; typedef int int32_t;\n"
  "typedef long int64_t, ptrdiff_t; typedef unsigned long uint64_t, size_t;\n"
  "typedef unsigned char uint8_t; typedef unsigned short uint16_t; typedef unsigned uint32_t;\n"
  "const int CHAR_BIT = 8, INT_MAX = 2147483647, INT_MIN = -INT_MAX - 1, RAND_MAX = INT_MAX;\n"
  "const unsigned UINT_MAX = -1; const long LONG_MAX = 9223372036854775807, LONG_MIN = -LONG_MAX - "
  "1;\n"
  "const double PI = 3.14159265358979323846, M_PI = PI, DBL_MAX = 0x1.fffffffffffffp1023,\n"
  "  DBL_EPSILON = 0x1p-52;\n"
  "const float FLT_MAX = 0x1.fffffep127, FLT_EPSILON = 0x1p-23, INFINITY = 1e999, NAN = 0 * "
  "INFINITY;\n"

  "double sin(double), cos(double), tan(double), asin(double), acos(double), atan(double),\n"
  "  atan2(double, double), hypot(double, double), pow(double, double), exp(double), log(double),\n"
  "  log2(double), log10(double), sqrt(double), cbrt(double), fabs(double), fmod(double, double),\n"
  "  fmin(double, double), fmax(double, double), copysign(double, double), floor(double),\n"
  "  ceil(double), round(double), trunc(double);\n"
  "float sinf(float x) { return sin(x); } float cosf(float x) { return cos(x); }\n"
  "float sqrtf(float x) { return sqrt(x); } float fabsf(float x) { return fabs(x); }\n"
  "float floorf(float x) { return floor(x); } float ceilf(float x) { return ceil(x); }\n"
  "float roundf(float x) { return round(x); } float powf(float x, float y) { return pow(x, y); }\n"
  "float atan2f(float y, float x) { return atan2(y, x); }\n"
  "float fmodf(float x, float y) { return fmod(x, y); }\n"
  "float fminf(float x, float y) { return fmin(x, y); }\n"
  "float fmaxf(float x, float y) { return fmax(x, y); }\n"
  "int abs(int n) { return n < 0 ? -n : n; } long labs(long n) { return n < 0 ? -n : n; }\n"
  "long lround(double x) { return round(x); } int isnan(double x) { return x != x; }\n"
  "int isinf(double x) { return fabs(x) > DBL_MAX; } int isfinite(double x) { return x - x == 0; "
  "}\n"

  "int isdigit(int c) { return c >= '0' && c <= '9'; }\n"
  "int toupper(int c) { return c >= 'a' && c <= 'z' ? c - 32 : c; }\n"
  "int tolower(int c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; }\n"
  "int isalpha(int c) { return toupper(c) != tolower(c); }\n"
  "int printf(const char *, ...), sprintf(char *, const char *, ...),\n"
  "  snprintf(char *, size_t, const char *, ...), puts(const char *), putchar(int),\n"
  "  strcmp(const char *, const char *), memcmp(const void *, const void *, size_t);\n"
  "size_t strlen(const char *); char *strcpy(char *, const char *); void assert(bool);\n"
  "int isspace(int c) { return c == ' ' || (c >= 9 && c <= 13); }\n"
  "int isupper(int c) { return c != tolower(c); } int islower(int c) { return c != toupper(c); }\n"
  "int isalnum(int c) { return isalpha(c) || isdigit(c); }\n"
  "int atoi(const char *text) { while (isspace(*text)) text++; int sign = *text == '-' ? -1 : 1, n "
  "= 0;\n"
  "  for (text += *text == '-' || *text == '+'; isdigit(*text); text++) n = n * 10 + sign * (*text "
  "- '0');\n"
  "  return n; }\n"
  "char *strchr(const char *text, int c) { while (*text != (char)c) if (!*text++) return 0; return "
  "text; }\n"
  "int strncmp(const char *a, const char *b, size_t n) { for (; n && *a && *a == *b; n--) a++, "
  "b++;\n"
  "  return n ? (unsigned char)*a - (unsigned char)*b : 0; }\n"
  "char *strstr(const char *text, const char *part) {\n"
  "  while (strncmp(text, part, strlen(part))) if (!*text++) return 0; return text; }\n"
  "char *strncpy(char *to, const char *from, size_t n) {\n"
  "  for (size_t i = 0; i < n; i++) to[i] = *from ? *from++ : 0; return to; }\n"
  "char *strcat(char *to, const char *from) { strcpy(to + strlen(to), from); return to; }\n"
  "void *memset(void *, int, size_t), *memcpy(void *, const void *, size_t),\n"
  "  *memmove(void *, const void *, size_t);\n"
  /* Like glibc's, it keeps equal items in order. */
  "void qsort(void *items, size_t count, size_t size, int (*order)(const void *, const void *)) {\n"
  "  char *all = items, held[256];\n"
  "  for (size_t i = 1; i < count; i++) { size_t low = 0, high = i;\n"
  "    while (low < high) { size_t middle = (low + high) / 2;\n"
  "      if (order(all + middle * size, all + i * size) > 0) high = middle; else low = middle + 1; "
  "}\n"
  "    for (size_t left = size, part; left; left -= part) { part = left < 256 ? left : 256;\n"
  "      memcpy(held, all + (i + 1) * size - part, part);\n"
  "      memmove(all + low * size + part, all + low * size, (i + 1 - low) * size - part);\n"
  "      memcpy(all + low * size, held, part); } } }\n";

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
