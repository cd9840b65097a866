/* A program once it has been understood: every name is resolved, and every conversion spelt out. */
#pragma once

#include "language/running/native.h"
#include "language/type.h"

typedef struct Expression Expression;
typedef struct Statement Statement;
typedef struct Symbol Symbol;

/* Where an instruction finds or leaves a value: an address in the interpreter's memory. */
typedef guint32 Slot;

typedef enum {
  /* These are places, which can be read, changed and pointed to. */
  EXPRESSION_VARIABLE, /* symbol */
  EXPRESSION_LITERAL,  /* (Point){1, 2}: a symbol with no name */
  EXPRESSION_STRING,   /* letters */
  EXPRESSION_FIELD,    /* left.field */
  EXPRESSION_ITEM,     /* left[right], of an array */
  EXPRESSION_TARGET,   /* *left */

  EXPRESSION_NUMBER,    /* value */
  EXPRESSION_FUNCTION,  /* symbol */
  EXPRESSION_ADDRESS,   /* &left; also an array or a function that is used as a pointer */
  EXPRESSION_CONVERT,   /* (type)left */
  EXPRESSION_INDEX,     /* left, as the nearest int */
  EXPRESSION_CALCULATE, /* left operation right */
  EXPRESSION_MOVE,      /* a pointer plus or minus so many items */
  EXPRESSION_GAP,       /* a pointer minus a pointer */
  EXPRESSION_NOT,       /* !left */
  EXPRESSION_AND,       /* left && right */
  EXPRESSION_OR,        /* left || right */
  EXPRESSION_CHOICE,    /* condition ? left : right */
  EXPRESSION_SEQUENCE,  /* left, right */
  EXPRESSION_ASSIGN,    /* left = right */
  EXPRESSION_UPDATE,    /* left += right, or left++: `update` is the new value */
  EXPRESSION_CALL,      /* left(arguments); a struct that it returns goes in `symbol` */
} ExpressionKind;

struct Expression {
  guint8 kind;      /* an ExpressionKind */
  guint8 operation; /* an Operator */
  bool is_constant; /* then `value` has it */
  bool has_effects; /* it assigns or calls */
  bool uses_slider; /* see parsing/sliders.c */
  bool is_pinned;   /* C needs its value before the program runs */
  bool starts_loop; /* it is the first part of a `for` */
  bool in_brackets;
  bool gives_old;    /* x++, and not ++x */
  bool is_subscript; /* a MOVE that was written p[i] */
  guint16 depth;
  int sign_start; /* where the "=" of an assignment is; 0 if it came from a macro */
  Span span;
  const Type *type;
  Value value;
  Expression *left, *right;
  union {
    Symbol *symbol;
    const Member *field;
    const char *letters;
    Expression *condition;
    Expression *update;
  };
  Expression **arguments;
  int argument_count;
  Slot held; /* while generating: its value is already there */
};

/* One value of an initialiser. With no `value`, that part goes back to zeros. */
typedef struct Initial {
  int offset;
  const Type *type;
  Expression *value;
  struct Initial *next;
} Initial;

/* How much of a text goes into an array: its last zero may not fit. */
static inline guint32 initial_text_size(const Initial *initial)
{
  int length = initial->value->type->length;
  return (guint32)(initial->type->length < 0 ? length : MIN(length, initial->type->length));
}

typedef struct Callee {
  Symbol *symbol;
  Span span; /* of the call */
  struct Callee *next;
} Callee;

/* An assignment to a global or a static, by its name. */
typedef struct Assignment {
  const Expression *expression;
  struct Assignment *next;
} Assignment;

typedef enum {
  RECURSION_UNKNOWN,
  RECURSION_POSSIBLE, /* it, or something that it calls, may be entered twice at once */
  RECURSION_NEVER,
} Recursion;

typedef struct {
  const Native *native;
  Statement *body;
  Symbol *variables; /* the parameters come first */
  Callee *callees;
  bool calls_pointers, is_pointed_to, has_labels;
  int expression_count;
  const Expression *end; /* stands for its closing brace */
  Assignment *changes;   /* the last comes first */

  bool is_free;       /* an entry that may change things leads to it */
  const char *reader; /* the name of an entry that leads to it, and only reads */
  bool is_in_doubt;   /* a call through a pointer may lead to it too */
  bool is_watched;    /* it has changes, and may run where they are not allowed */

  /* The generator fills these in. */
  Recursion recursion;
  int weight; /* its expressions, and those of all that it calls */
  int number; /* from 1, once anything refers to it */
  Slot slots, slots_end;
  guint32 frame_size;
  guint32 start, length;
} Function;

typedef enum {
  SYMBOL_VARIABLE,
  SYMBOL_FUNCTION,
  SYMBOL_CONSTANT, /* of an enum */
  SYMBOL_TYPE,
} SymbolKind;

struct Symbol {
  SymbolKind kind;
  const char *name;
  Span span;
  const Type *type;
  bool is_constant; /* an enum's, or a const number whose value is known */
  Value value;
  Function *function;
  Initial *initials;
  Span definition; /* all of a function, or what follows a variable's "=" */
  Symbol *next;

  bool is_static; /* it lasts as long as the program */
  bool is_global; /* it is declared outside every function */
  bool is_parameter;
  bool is_defined;   /* and not only promised, by `extern` or a prototype */
  bool has_initials; /* its declaration has an "=" */
  bool is_needed;    /* something uses it */
  bool is_pointed_to, is_changed;
  bool is_slider, uses_slider;
  bool may_lack_value;
  bool may_be_skipped; /* a goto or a case can jump over its declaration */

  /* What the parser has seen so far. */
  bool has_value, is_copy;
  int loop_depth;
  const Expression *unused_change;
  const Expression *certain_change; /* an update that is under no condition or loop */
  int change_count;

  /* The generator fills these in. */
  guint32 address;   /* of a static, or how far a local in memory is below the top of the stack */
  Slot slot;         /* a local's value, or a pointer to it if it is in memory */
  Slot flag;         /* whether it has a value yet */
  int surely_set_in; /* the stretch of code in which there is no need to look at the flag */
};

/* A place in the code that jumps go to. */
typedef struct {
  bool is_placed;
  guint32 at;        /* once it is placed */
  guint32 last_jump; /* until then; each jump leads to the one before */
} Label;

typedef enum {
  STATEMENT_BLOCK,      /* { body } */
  STATEMENT_DECLARE,    /* symbol */
  STATEMENT_EXPRESSION, /* expression; */
  STATEMENT_IF,         /* if (expression) body else otherwise */
  STATEMENT_WHILE,      /* for (; expression; step) body */
  STATEMENT_DO,         /* do body while (expression); */
  STATEMENT_SWITCH,     /* switch (expression) body */
  STATEMENT_LABEL,      /* label:, case expression:, default:, or all of those before a statement */
  STATEMENT_GOTO,       /* goto label; */
  STATEMENT_BREAK,
  STATEMENT_CONTINUE,
  STATEMENT_RETURN, /* return expression; */
} StatementKind;

struct Statement {
  StatementKind kind;
  Span span;          /* of its first word */
  bool completes;     /* the statement after it can be reached */
  bool surely_starts; /* a loop whose condition holds the first time */
  Expression *expression, *step;
  Statement *body, *otherwise;
  Statement *cases; /* a switch's last case; a case's previous one */
  Symbol *symbol;
  Label *label;
  int deed; /* in a program that is followed; a loop's step has the next */
  Statement *next;
};

static inline bool expression_is_place(const Expression *expression)
{
  if (expression->kind == EXPRESSION_FIELD || expression->kind == EXPRESSION_ITEM)
    return expression_is_place(expression->left);
  return expression->kind <= EXPRESSION_TARGET;
}

/* The same, without the conversions that C added. */
static inline const Expression *expression_as_written(const Expression *expression)
{
  while ((expression->kind == EXPRESSION_CONVERT || expression->kind == EXPRESSION_INDEX ||
          expression->kind == EXPRESSION_ADDRESS) &&
         expression->span.start == expression->left->span.start)
    expression = expression->left;
  return expression;
}

static inline bool expression_is_comparison(const Expression *expression)
{
  return expression->kind == EXPRESSION_CALCULATE && operator_compares(expression->operation);
}

/* Whether it can only be 0 or 1. */
static inline bool expression_is_truth(const Expression *expression)
{
  return expression_is_comparison(expression) || expression->type->kind == TYPE_BOOL ||
         expression->kind == EXPRESSION_NOT || expression->kind == EXPRESSION_AND ||
         expression->kind == EXPRESSION_OR;
}

/* The variable that a place is part of, unless a pointer leads to it. */
static inline Symbol *expression_variable(const Expression *place)
{
  while (place->kind == EXPRESSION_FIELD || place->kind == EXPRESSION_ITEM)
    place = place->left;
  bool is_variable = place->kind == EXPRESSION_VARIABLE || place->kind == EXPRESSION_LITERAL;
  return is_variable ? place->symbol : NULL;
}

/* The pointer that leads to a place, or else the place itself. */
static inline const Expression *pointer_behind(const Expression *through)
{
  const Expression *part = through;
  while (part->kind == EXPRESSION_FIELD || part->kind == EXPRESSION_ITEM)
    part = part->left;
  if (part->kind != EXPRESSION_TARGET)
    return through;
  return part->left->is_subscript ? part->left->left : part->left;
}

/* The function that a call names, unless it goes through a pointer. */
static inline Symbol *expression_callee(const Expression *call)
{
  return call->left->kind == EXPRESSION_FUNCTION ? call->left->symbol : NULL;
}

/* The same, if it is one of Rebote's. */
static inline const Native *expression_native(const Expression *call)
{
  return expression_callee(call) ? expression_callee(call)->function->native : NULL;
}

/* Whether it points to the rows of an array of texts. */
static inline bool type_points_to_rows(const Type *type)
{
  const Type *row = type->kind == TYPE_POINTER ? type->inner : NULL;
  return row && (row->kind == TYPE_ARRAY || row->kind == TYPE_POINTER) && type_size(row) > 0 &&
         (row->inner->kind == TYPE_CHAR || row->inner->kind == TYPE_UNSIGNED_CHAR);
}

/* What an argument was before it became a `void *`. */
static inline const Type *argument_type(const Expression *argument)
{
  return (argument->kind == EXPRESSION_CONVERT ? argument->left : argument)->type;
}

/* Whether an ITEM's index is known to be inside its array. */
static inline bool item_is_fixed(const Expression *item)
{
  return item->right->is_constant && item->right->value.bits < (guint64)item->left->type->length;
}
