#include "language/value.h"

#include "language/pointer.h"

#include <string.h>

int kind_size(TypeKind kind)
{
  static const guint8 sizes[TYPE_FUNCTION + 1] = {
    [TYPE_BOOL] = 1,           [TYPE_CHAR] = 1,  [TYPE_UNSIGNED_CHAR] = 1, [TYPE_SHORT] = 2,
    [TYPE_UNSIGNED_SHORT] = 2, [TYPE_INT] = 4,   [TYPE_UNSIGNED] = 4,      [TYPE_LONG] = 8,
    [TYPE_UNSIGNED_LONG] = 8,  [TYPE_FLOAT] = 4, [TYPE_DOUBLE] = 8,        [TYPE_POINTER] = 8,
  };
  return sizes[kind];
}

/* Only the bits that this kind of integer has room for. */
static Value wrapped(guint64 bits, TypeKind kind)
{
  int spare = 64 - 8 * kind_size(kind);
  if (kind_is_unsigned(kind))
    return (Value){.bits = bits << spare >> spare};
  return (Value){.whole = (gint64)(bits << spare) >> spare};
}

static bool compare(Operator operation, TypeKind kind, Value left, Value right)
{
  bool less = left.whole < right.whole;
  bool more = left.whole > right.whole;
  bool equal = left.whole == right.whole;
  if (kind_is_real(kind)) {
    less = left.real < right.real;
    more = left.real > right.real;
    equal = left.real == right.real;
  } else if (kind == TYPE_UNSIGNED_LONG) {
    less = left.bits < right.bits;
    more = left.bits > right.bits;
  } else if (kind == TYPE_POINTER) {
    less = pointer_address(left.bits) < pointer_address(right.bits);
    more = pointer_address(left.bits) > pointer_address(right.bits);
    equal = !less && !more;
  }

  switch (operation) {
  case OPERATOR_LESS:
    return less;
  case OPERATOR_AT_MOST:
    return less || equal;
  case OPERATOR_MORE:
    return more;
  case OPERATOR_AT_LEAST:
    return more || equal;
  default:
    return equal == (operation == OPERATOR_EQUAL);
  }
}

static double calculate_real(Operator operation, double left, double right)
{
  switch (operation) {
  case OPERATOR_ADD:
    return left + right;
  case OPERATOR_SUBTRACT:
    return left - right;
  case OPERATOR_MULTIPLY:
    return left * right;
  case OPERATOR_DIVIDE:
    return left / right;
  default:
    return -left;
  }
}

static guint64 calculate_unsigned(Operator operation, guint64 left, guint64 right)
{
  switch (operation) {
  case OPERATOR_ADD:
    return left + right;
  case OPERATOR_SUBTRACT:
    return left - right;
  case OPERATOR_MULTIPLY:
    return left * right;
  case OPERATOR_DIVIDE:
    return left / right;
  case OPERATOR_REMAINDER:
    return left % right;
  case OPERATOR_AND:
    return left & right;
  case OPERATOR_OR:
    return left | right;
  case OPERATOR_XOR:
    return left ^ right;
  case OPERATOR_SHIFT_LEFT:
    return left << right;
  case OPERATOR_SHIFT_RIGHT:
    return left >> right;
  default:
    return -left;
  }
}

/* False if even a long has no room for the result. */
static bool calculate_signed(Operator operation, gint64 left, gint64 right, gint64 *result)
{
  switch (operation) {
  case OPERATOR_ADD:
    return !__builtin_add_overflow(left, right, result);
  case OPERATOR_SUBTRACT:
    return !__builtin_sub_overflow(left, right, result);
  case OPERATOR_MULTIPLY:
    return !__builtin_mul_overflow(left, right, result);
  case OPERATOR_NEGATE:
    return !__builtin_sub_overflow((gint64)0, left, result);
  case OPERATOR_DIVIDE:
    *result = left / right;
    return true;
  case OPERATOR_REMAINDER:
    *result = left % right;
    return true;
  case OPERATOR_SHIFT_LEFT:
    return left >= 0 && !__builtin_mul_overflow(left, (guint64)1 << right, result);
  case OPERATOR_SHIFT_RIGHT:
    *result = left >> right;
    return true;
  default:
    *result = (gint64)calculate_unsigned(operation, (guint64)left, (guint64)right);
    return true;
  }
}

Trouble value_calculate(Operator operation, TypeKind kind, Value left, Value right, Value *result)
{
  if (operator_compares(operation)) {
    result->whole = compare(operation, kind, left, right);
    return TROUBLE_NONE;
  }
  if (kind_is_real(kind)) {
    double real = calculate_real(operation, left.real, right.real);
    result->real = kind == TYPE_FLOAT ? (float)real : real;
    return TROUBLE_NONE;
  }

  bool divides = operation == OPERATOR_DIVIDE || operation == OPERATOR_REMAINDER;
  bool shifts = operation == OPERATOR_SHIFT_LEFT || operation == OPERATOR_SHIFT_RIGHT;
  if (divides && right.whole == 0)
    return TROUBLE_ZERO_DIVISOR;
  if (shifts && right.bits >= (guint64)kind_size(kind) * 8)
    return TROUBLE_SHIFT;
  if (kind_is_unsigned(kind)) {
    *result = wrapped(calculate_unsigned(operation, left.bits, right.bits), kind);
    return TROUBLE_NONE;
  }

  if (divides && right.whole == -1 && left.whole == (kind == TYPE_INT ? G_MININT32 : G_MININT64))
    return TROUBLE_OVERFLOW;
  bool fits = calculate_signed(operation, left.whole, right.whole, &result->whole) &&
              wrapped(result->bits, kind).whole == result->whole;
  return fits ? TROUBLE_NONE : TROUBLE_OVERFLOW;
}

static bool real_to_integer(double real, TypeKind to, Value *result)
{
  if (to == TYPE_UNSIGNED_LONG && real >= 0x1p63 && real < 0x1p64) {
    result->bits = (guint64)real;
    return true;
  }
  if (!(real >= -0x1p63 && real < 0x1p63))
    return false;
  result->whole = (gint64)real;
  return wrapped(result->bits, to).whole == result->whole &&
         (result->whole >= 0 || !kind_is_unsigned(to));
}

bool value_convert(Value value, TypeKind from, TypeKind to, Value *result)
{
  if (to == TYPE_BOOL)
    result->whole = value_is_true(value, from);
  else if (to == TYPE_DOUBLE)
    result->real = value_as_double(value, from);
  else if (to == TYPE_FLOAT && kind_is_real(from))
    result->real = (float)value.real;
  else if (to == TYPE_FLOAT)
    result->real = from == TYPE_UNSIGNED_LONG ? (float)value.bits : (float)value.whole;
  else if (kind_is_real(from))
    return real_to_integer(value.real, to, result);
  else
    *result = wrapped(value.bits, to);
  return true;
}

Value value_as_index(Value value, TypeKind kind)
{
  if (kind == TYPE_UNSIGNED_LONG)
    return (Value){.bits = MIN(value.bits, G_MAXINT32)};
  return (Value){.whole = CLAMP(value.whole, G_MININT32, G_MAXINT32)};
}

bool value_is_true(Value value, TypeKind kind)
{
  return kind_is_real(kind) ? value.real != 0 : value.bits != 0;
}

double value_as_double(Value value, TypeKind kind)
{
  if (kind_is_real(kind))
    return value.real;
  return kind == TYPE_UNSIGNED_LONG ? (double)value.bits : (double)value.whole;
}

/* An integer's low bytes come first, on every processor that Rebote runs on. */
G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

typedef union __attribute__((packed, may_alias)) {
  guint8 one;
  guint16 two;
  guint32 four;
  guint64 eight;
  float single;
} Bytes;

Value value_read(TypeKind kind, const void *from)
{
  const Bytes *bytes = from;
  switch (kind_size(kind)) {
  case 1:
    return wrapped(bytes->one, kind);
  case 2:
    return wrapped(bytes->two, kind);
  case 4:
    return kind == TYPE_FLOAT ? (Value){.real = bytes->single} : wrapped(bytes->four, kind);
  default:
    return (Value){.bits = bytes->eight};
  }
}

void value_write(TypeKind kind, void *to, Value value)
{
  Bytes *bytes = to;
  if (kind == TYPE_FLOAT)
    bytes->single = (float)value.real;
  else if (kind_size(kind) == 8)
    bytes->eight = value.bits;
  else if (kind_size(kind) == 4)
    bytes->four = (guint32)value.bits;
  else
    memcpy(to, &value.bits, (size_t)kind_size(kind));
}
