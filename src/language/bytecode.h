/* What the compiler makes and the interpreter runs.
 *
 * Each variable and each half-finished sum has a slot of its own at a fixed address, so an
 * instruction names its operands directly, and `y += vy` is one instruction. A function that may
 * be entered twice at once saves its slots around the call. A slot holds an int, an unsigned, a
 * long, a double or a pointer; narrower things are widened when they are loaded. */
#pragma once

#include "language/pointer.h"
#include "language/tree.h"

/* The interpreter's memory. Pointers reach only the part before the slots. */
enum {
  SHARED_START = 0x1000,
  KEPT_START = 0x2100,
  CONSTANTS_START = 0x42200, /* all before this is the state */
  STACK_START = 0x80000,
  STACK_END = 0xFFF00,

  SLOT_SIZE = 8,
  SLOT_DISCARDED = 0x100100, /* for a result that nobody wants */
  SLOT_RESULT = SLOT_DISCARDED + SLOT_SIZE,
  SLOT_ARGUMENTS = SLOT_RESULT + SLOT_SIZE, /* of natives, and of calls through pointers */
  NUMBERS_START = SLOT_ARGUMENTS + SLOT_SIZE * (MAX_PARAMETERS + 1),
  SLOT_ZERO = NUMBERS_START,
  SLOT_ONE = NUMBERS_START + SLOT_SIZE,
  VARIABLES_START = 0x200000,
  TEMPORARIES_START = 0x280000,
  MEMORY_END = 0x300000,

  /* Zeros after each variable, so that even a forged pointer reads the same on every run. */
  PADDING = 8,
  MAX_OBJECT_BYTES = 500 << 10,
};

/* a, b, c and d are slots, unless it says otherwise; k and m are numbers.
 *   ITEM     the static place at   d + k + b · c,   where 0 <= b < m
 *   THROUGH  the same, where d is a pointer of the program's
 *   FIELD    the place at d + k, where d is such a pointer
 * A jump goes k bytes on, and costs m. */
// clang-format off
#define FOR_EACH_OPCODE(DO)                                                                        \
  DO(MOVE_4) DO(MOVE_8)            /* a = b */                                                     \
  DO(KEEP_REAL)                    /* a = b, which must be finite */                               \
  DO(CHECK_FLAG)                   /* stop unless b is set */                                      \
                                                                                                   \
  DO(ADD_INT) DO(SUBTRACT_INT) DO(MULTIPLY_INT) DO(DIVIDE_INT) DO(REMAINDER_INT) /* a = b … c */   \
  DO(ADD_UNSIGNED) DO(SUBTRACT_UNSIGNED) DO(MULTIPLY_UNSIGNED) DO(REMAINDER_UNSIGNED)              \
  DO(AND_4) DO(OR_4) DO(XOR_4) DO(SHIFT_LEFT_UNSIGNED) DO(SHIFT_RIGHT_UNSIGNED)                    \
  DO(SHIFT_RIGHT_INT)                                                                              \
  DO(ADD_REAL) DO(SUBTRACT_REAL) DO(MULTIPLY_REAL) DO(DIVIDE_REAL) DO(NEGATE_REAL)                 \
  DO(ADD_FLOAT) DO(SUBTRACT_FLOAT) DO(MULTIPLY_FLOAT) DO(DIVIDE_FLOAT)                             \
  DO(ADD_KEPT)                     /* a = b + c, which must be finite */                           \
  DO(ADD_PRODUCT)                  /* a = d + b · c, rounding twice */                             \
  DO(SUBTRACT_PRODUCT)             /* a = d - b · c */                                             \
  DO(CALCULATE)                    /* a = b … c, with operator k on kind m: all the rest */        \
  DO(INT_TO_REAL) DO(REAL_TO_INT) DO(REAL_TO_FLOAT) /* a = b */                                    \
  DO(CONVERT)                      /* a = b, from kind k to kind m */                              \
  DO(TO_INDEX)                     /* a = the int nearest b, which is of kind k */                 \
                                                                                                   \
  DO(JUMP)                                                                                         \
  DO(JUMP_LESS_INT) DO(JUMP_AT_MOST_INT) DO(JUMP_EQUAL_INT) DO(JUMP_UNEQUAL_INT) /* if b … c */    \
  DO(JUMP_LESS_REAL) DO(JUMP_AT_MOST_REAL) DO(JUMP_EQUAL_REAL)                                     \
  DO(JUMP_NOT_LESS_REAL) DO(JUMP_NOT_AT_MOST_REAL) DO(JUMP_UNEQUAL_REAL)                           \
                                                                                                   \
  DO(LOAD_ITEM_1) DO(LOAD_ITEM_4) DO(LOAD_ITEM_8) DO(LOAD_ITEM_FLOAT) /* a = the place */          \
  DO(LOAD_THROUGH_1) DO(LOAD_THROUGH_4) DO(LOAD_THROUGH_8) DO(LOAD_THROUGH_FLOAT)                  \
  DO(LOAD_FIELD_4) DO(LOAD_FIELD_8)                                                                \
  DO(LOAD_ITEM) DO(LOAD_THROUGH)   /* any other kind */                                            \
  DO(STORE_ITEM_1) DO(STORE_ITEM_4) DO(STORE_ITEM_REAL) DO(STORE_ITEM_FLOAT) /* the place = a */   \
  DO(STORE_THROUGH_1) DO(STORE_THROUGH_4) DO(STORE_THROUGH_REAL) DO(STORE_THROUGH_FLOAT)           \
  DO(STORE_FIELD_4) DO(STORE_FIELD_REAL)                                                           \
  DO(STORE_ITEM) DO(STORE_THROUGH) /* any other kind */                                            \
  DO(ADD_TO_ITEM) DO(ADD_TO_FIELD) /* the place += a, both doubles */                              \
                                                                                                   \
  DO(OFFSET)                       /* a = d + b · c, where 0 <= b < m */                           \
  DO(POINT_TO)                     /* a = a pointer to d + k, of extent m */                       \
  DO(MOVE_POINTER)                 /* a = d + b · k, for items of size c; if m, one is there */    \
  DO(REFIT)                        /* a = d, now for items of size c */                            \
  DO(POINTER_GAP)                  /* a = (b - c) / k */                                           \
  DO(COPY)                         /* m bytes to a + k from b + d */                               \
  DO(CLEAR)                        /* m bytes at a + k */                                          \
                                                                                                   \
  DO(ENTER) DO(LEAVE)              /* m bytes of stack */                                          \
  DO(DECLARE)                      /* a = m new bytes, k below the top, of extent c; zeros if b */ \
  DO(FORGET)                       /* those m bytes are gone */                                    \
  DO(SAVE) DO(RESTORE)             /* the slots from a to b, and from c to d */                    \
  DO(CALL)                         /* a = the function k bytes on, which costs m */                \
  DO(CALL_POINTER)                 /* a = the function at b */                                     \
  DO(CALL_NATIVE)                  /* a = function number k */                                     \
  DO(CALL_OF_ONE) DO(CALL_OF_TWO)  /* a = function number k, of b and c */                         \
  DO(SQUARE_ROOT) DO(ABSOLUTE) DO(REMAINDER_REAL) /* a = sqrt(b), fabs(b), fmod(b, c) */           \
  DO(RETURN) DO(RETURN_4) DO(RETURN_8) /* with b */                                                \
  DO(RETURN_NOTHING)               /* stop, if the caller wanted a value */                        \
                                                                                                   \
  DO(BEGIN_ACT)                    /* of deed k. These are only in a program that is followed. */  \
  DO(END_ACT)                      /* it held if b; c counts a loop's turns */                     \
  DO(AIM)                          /* at d + k + b · c; or if m, at the variable d, set if a */    \
  DO(SEE)                          /* the value b, at stage k; if m, it is from the aim */         \
  DO(WILL_WRITE) DO(WROTE)         /* at the aim, which is a new variable if m */
// clang-format on

#define OPCODE_NAME(name) OP_##name,
typedef enum {
  OP_HALT,
  FOR_EACH_OPCODE(OPCODE_NAME) OPCODE_COUNT,
} Opcode;

typedef struct {
  const void *handler; /* where the interpreter does it, or it and the next */
  Opcode op;
  Slot a, b, c, d;
  gint32 k;
  guint32 m;
} Instruction;

static inline gint32 jump_distance(guint32 from, guint32 to)
{
  return ((gint32)to - (gint32)from) * (gint32)sizeof(Instruction);
}

/* The kind that a slot holds for a value of this kind. */
static inline TypeKind slot_kind(TypeKind kind)
{
  if (kind == TYPE_FLOAT)
    return TYPE_DOUBLE;
  return kind > TYPE_POINTER ? TYPE_POINTER : MAX(kind, TYPE_INT);
}
