/* Numbers, and C's arithmetic on them. The compiler and the interpreter both use it, so a sum
 * gives the same answer whether it is worked out before the program runs or while it does. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Numbers are in the order in which C widens them. Sizes are those of 64-bit Linux, everywhere. */
typedef enum {
  TYPE_VOID,
  TYPE_BOOL,
  TYPE_CHAR,
  TYPE_UNSIGNED_CHAR,
  TYPE_SHORT,
  TYPE_UNSIGNED_SHORT,
  TYPE_INT,
  TYPE_UNSIGNED,
  TYPE_LONG,
  TYPE_UNSIGNED_LONG,
  TYPE_FLOAT,
  TYPE_DOUBLE,
  TYPE_POINTER,
  TYPE_ARRAY,
  TYPE_STRUCT,
  TYPE_UNION,
  TYPE_FUNCTION,
} TypeKind;

typedef union {
  gint64 whole; /* any integer */
  guint64 bits; /* an unsigned long, or a pointer */
  double real;  /* a float too */
} Value;

typedef enum {
  OPERATOR_ADD,
  OPERATOR_SUBTRACT,
  OPERATOR_MULTIPLY,
  OPERATOR_DIVIDE,
  OPERATOR_REMAINDER,
  OPERATOR_AND,
  OPERATOR_OR,
  OPERATOR_XOR,
  OPERATOR_SHIFT_LEFT,
  OPERATOR_SHIFT_RIGHT,
  OPERATOR_NEGATE, /* of the left operand alone */
  OPERATOR_LESS,
  OPERATOR_AT_MOST,
  OPERATOR_MORE,
  OPERATOR_AT_LEAST,
  OPERATOR_EQUAL,
  OPERATOR_UNEQUAL,
} Operator;

/* Is told of each number inside a struct or an array. */
typedef void (*NumberVisitor)(TypeKind kind, int offset, void *data);

/* What C leaves undefined. */
typedef enum {
  TROUBLE_NONE,
  TROUBLE_OVERFLOW,
  TROUBLE_ZERO_DIVISOR,
  TROUBLE_SHIFT,
} Trouble;

static inline bool kind_is_integer(TypeKind kind)
{
  return kind >= TYPE_BOOL && kind <= TYPE_UNSIGNED_LONG;
}

static inline bool kind_is_real(TypeKind kind)
{
  return kind == TYPE_FLOAT || kind == TYPE_DOUBLE;
}

static inline bool kind_is_unsigned(TypeKind kind)
{
  return kind == TYPE_BOOL || kind == TYPE_UNSIGNED_CHAR || kind == TYPE_UNSIGNED_SHORT ||
         kind == TYPE_UNSIGNED || kind == TYPE_UNSIGNED_LONG;
}

static inline bool operator_compares(Operator operation)
{
  return operation >= OPERATOR_LESS;
}

/* Of a number or a pointer. */
int kind_size(TypeKind kind);

/* Both operands are of this kind, which is `int` or wider, but the count of a shift is an int. */
Trouble value_calculate(Operator operation, TypeKind kind, Value left, Value right, Value *result);

/* False when a decimal number does not fit in the integer. */
bool value_convert(Value value, TypeKind from, TypeKind to, Value *result);

/* The nearest int: an index beyond any int is as far outside its array as that one. */
Value value_as_index(Value value, TypeKind kind);

bool value_is_true(Value value, TypeKind kind);
double value_as_double(Value value, TypeKind kind);

/* As it lies in memory, at any alignment. */
Value value_read(TypeKind kind, const void *from);
void value_write(TypeKind kind, void *to, Value value);
