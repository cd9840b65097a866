/* Turns the tree into bytecode. */
#pragma once

#include "language/compiler.h"

void generate_program(Compiler *c);

enum {
  /* In place of a slot: the value may be left wherever is handiest. */
  ANYWHERE = 0,
};

/* Where a break or a continue goes. */
typedef struct {
  Label *label;
  guint alive; /* how many variables were alive there */
} Exit;

typedef struct {
  Compiler *c;
  Program *program;
  Slot next_variable;
  Slot origin; /* a pointer to address 0, from which statics are reached */

  const Symbol *function;
  bool tells_acts; /* it is the learner's own, in a program that is followed */
  Slot first_temporary, next_temporary, temporaries_end;
  Exit on_break, on_continue;
  struct Inlining *inlining; /* the call whose callee is being generated in its place, or NULL */
  GPtrArray *alive;          /* variables that are pointed to, whose braces are still open */
  GPtrArray *known;          /* variables that surely have a value here */
  int stretch;               /* a new one starts at each label, where nothing is sure */
} Generator;

/* emit.c */

guint32 emit(Generator *g, const Expression *site, Instruction instruction);
void emit_jump(Generator *g, const Expression *site, Instruction jump, Label *label);
void emit_move(Generator *g, const Expression *value, Slot to, Slot from);
void label_place(Generator *g, Label *label);

Slot slot_of_number(Generator *g, TypeKind kind, Value value);
/* Temporaries are given back by putting `next_temporary` where it was. */
Slot temporary(Generator *g);
Slot wanted_or_temporary(Generator *g, Slot wanted);
/* The same value, in a slot that nothing else will change. */
Slot pinned(Generator *g, Slot slot, TypeKind kind);
guint32 extent_of(Generator *g, const Type *type, Span span);

/* Around code that may not run: what it sets is not sure afterwards. */
guint doubt_begin(Generator *g);
void doubt_end(Generator *g, guint mark);

/* storage.c */

bool symbol_is_in_memory(const Symbol *local);
guint32 symbol_room(const Symbol *local);
guint32 static_address(Generator *g, Symbol *symbol);
guint32 string_address(Generator *g, Expression *string);
/* Writes what a static starts as, unless that takes code. */
bool static_prefill(Generator *g, Symbol *symbol);
/* Gives a function its number and its variables their slots, and sees that it is generated. */
Function *function_prepare(Generator *g, Symbol *symbol);

/* access.c */

typedef enum {
  PLACE_IN_SLOT, /* a local variable: `base` is its slot */
  PLACE_STATIC,
  PLACE_POINTED,
} PlaceKind;

/* base + offset + index · stride */
typedef struct {
  const Expression *expression;
  PlaceKind kind;
  Slot base;
  guint32 offset;
  const Expression *item; /* NULL when there is no index */
  Slot index;
} Place;

Place place_of(Generator *g, Expression *expression);
/* Before code that may change the variables that it goes by. */
void place_pin(Generator *g, Place *place);
Slot place_load(Generator *g, const Place *place, Slot wanted);
/* Returns a slot that has the value. */
Slot place_assign(Generator *g, Place *place, Expression *value);
void place_store(Generator *g, const Place *place, Slot value);
/* place += value, in one instruction if there is one. */
bool place_add(Generator *g, const Place *place, Expression *update);
Slot place_pointer(Generator *g, Place place, Slot wanted);

/* variables.c */

/* A site for instructions about a variable that no expression names. */
Expression *site_for(Generator *g, const Symbol *symbol, const Type *type);
void variable_make_room(Generator *g, const Symbol *local, bool zeroed);
void variable_declare(Generator *g, Symbol *local);
void variable_initialise(Generator *g, Symbol *symbol);
void variable_check_set(Generator *g, const Expression *mention);
void variable_mark_set(Generator *g, Symbol *local);
/* Ends the variables that came alive after the first `count`. */
void variables_forget(Generator *g, guint count);

/* compute.c */

/* A struct's value is a pointer to it. The slot returned need not be the one wanted. */
Slot compute(Generator *g, Expression *expression, Slot wanted);
void compute_into(Generator *g, Expression *expression, Slot slot);
void compute_and_discard(Generator *g, Expression *expression);
/* Left to right. */
void compute_pair(Generator *g, Expression *left, Expression *right, Instruction *into);

/* branch.c */

/* Whether it is a comparison that one jump can make. */
bool expression_compares_quickly(const Expression *expression);
void branch(Generator *g, Expression *test, bool when, Label *label);
Slot compute_truth(Generator *g, Expression *test, Slot wanted);
Slot compute_choice(Generator *g, Expression *choice, Slot wanted);

/* invoke.c */

Slot compute_call(Generator *g, Expression *call, Slot wanted);

/* notes.c: none of these emits anything, unless the program is followed. */

void notes_list_deeds(Generator *g);
void note_begin(Generator *g, int deed);
void note_end(Generator *g, Slot held, Slot turns);
void note_value(Generator *g, const Expression *expression, Slot value);
Slot noted_load(Generator *g, const Place *place, Slot wanted, bool is_updated);
void note_will_write(Generator *g, const Place *place, bool is_new);
void note_wrote(Generator *g, const Place *place);
/* It has just been given its first value. */
void note_variable(Generator *g, const Symbol *local);

/* flow.c */

void generate_function(Generator *g, const Symbol *symbol);
/* A function's body where it is called, with its result going to this slot. */
void generate_in_place(Generator *g, const Function *function, Slot result);
