/* Statements, and whole functions. */
#include "language/generating/generator.h"

typedef struct Inlining {
  Slot result;
  Label end;
  const Statement *last; /* a return there needs no jump */
} Inlining;

static void generate(Generator *g, const Statement *statement);

static void jump_to(Generator *g, const Expression *site, Label *label)
{
  emit_jump(g, site, (Instruction){.op = OP_JUMP}, label);
}

static void generate_list(Generator *g, const Statement *first)
{
  for (const Statement *each = first; each; each = each->next)
    generate(g, each);
}

static void generate_block(Generator *g, const Statement *block)
{
  guint alive = g->alive->len;
  generate_list(g, block->body);
  variables_forget(g, alive);
  g_ptr_array_set_size(g->alive, (gint)alive);
}

static void generate_doubtful(Generator *g, const Statement *statement)
{
  guint doubt = doubt_begin(g);
  generate(g, statement);
  doubt_end(g, doubt);
}

/* `if (…) continue;` is one jump, not a jump over a jump. */
static Label *lone_exit(const Generator *g, const Statement *statement)
{
  while (statement->kind == STATEMENT_BLOCK && statement->body && !statement->body->next)
    statement = statement->body;
  Exit exit = statement->kind == STATEMENT_BREAK ? g->on_break : g->on_continue;
  bool exits = statement->kind == STATEMENT_BREAK || statement->kind == STATEMENT_CONTINUE;
  return exits && !g->tells_acts && exit.alive == g->alive->len ? exit.label : NULL;
}

/* `turns` counts how often a loop's condition has held, if it is followed. */
static void test(Generator *g, const Statement *statement, Slot turns, bool when, Label *label)
{
  if (!g->tells_acts) {
    branch(g, statement->expression, when, label);
    return;
  }
  Slot mark = g->next_temporary;
  Expression *tested = statement->expression;
  note_begin(g, statement->deed);
  Slot held = compute(g, tested, ANYWHERE);
  if (!expression_is_truth(tested)) {
    Instruction convert = {.op = OP_CONVERT,
                           .a = temporary(g),
                           .b = held,
                           .k = slot_kind(tested->type->kind),
                           .m = TYPE_BOOL};
    emit(g, tested, convert);
    held = convert.a;
  }
  note_end(g, held, turns);
  emit_jump(
    g, tested,
    (Instruction){.op = when ? OP_JUMP_UNEQUAL_INT : OP_JUMP_EQUAL_INT, .b = held, .c = SLOT_ZERO},
    label);
  g->next_temporary = mark;
}

static void generate_effect(Generator *g, Expression *expression, int deed)
{
  note_begin(g, deed);
  compute_and_discard(g, expression);
  note_end(g, SLOT_ZERO, ANYWHERE);
}

static void generate_if(Generator *g, const Statement *statement)
{
  Label otherwise = {0};
  Label end = {0};
  Label *exit = lone_exit(g, statement->body);
  test(g, statement, ANYWHERE, exit != NULL, exit ? exit : &otherwise);
  if (!exit)
    generate_doubtful(g, statement->body);
  if (statement->otherwise && !exit)
    jump_to(g, statement->expression, &end);
  label_place(g, &otherwise);
  if (statement->otherwise)
    generate_doubtful(g, statement->otherwise);
  label_place(g, &end);
}

/* The condition is repeated at the bottom, so that each turn takes one jump. */
static void generate_loop(Generator *g, const Statement *loop)
{
  Label top = {0};
  Label next = {0};
  Label end = {0};
  Exit on_break = g->on_break;
  Exit on_continue = g->on_continue;
  g->on_break = (Exit){&end, g->alive->len};
  g->on_continue = (Exit){&next, g->alive->len};

  Slot mark = g->next_temporary;
  Slot turns = g->tells_acts ? temporary(g) : ANYWHERE;
  if (turns)
    emit(g, NULL, (Instruction){.op = OP_MOVE_8, .a = turns, .b = SLOT_ZERO});
  if (loop->kind == STATEMENT_WHILE && (!loop->surely_starts || g->tells_acts))
    test(g, loop, turns, false, &end);
  label_place(g, &top);
  generate_doubtful(g, loop->body);
  label_place(g, &next);
  guint doubt = doubt_begin(g);
  if (loop->step)
    generate_effect(g, loop->step, loop->deed + 1);
  test(g, loop, turns, true, &top);
  g->next_temporary = mark;
  doubt_end(g, doubt);
  label_place(g, &end);

  g->on_break = on_break;
  g->on_continue = on_continue;
}

static void generate_switch(Generator *g, const Statement *selection)
{
  Label end = {0};
  Label *otherwise = &end;
  Expression *chosen = selection->expression;
  Slot mark = g->next_temporary;
  note_begin(g, selection->deed);
  chosen->held = compute(g, chosen, ANYWHERE);
  note_end(g, SLOT_ONE, ANYWHERE);
  bool tells_acts = g->tells_acts;
  g->tells_acts = false;
  for (const Statement *each = selection->cases; each; each = each->cases) {
    if (!each->expression) {
      otherwise = each->label;
      continue;
    }
    Expression *matches = take_lasting(g->c, sizeof *matches);
    *matches = (Expression){.kind = EXPRESSION_CALCULATE,
                            .operation = OPERATOR_EQUAL,
                            .left = chosen,
                            .right = each->expression,
                            .type = type_plain(TYPE_INT),
                            .span = each->span};
    branch(g, matches, true, each->label);
  }
  jump_to(g, chosen, otherwise);
  chosen->held = ANYWHERE;
  g->tells_acts = tells_acts;
  g->next_temporary = mark;

  Exit on_break = g->on_break;
  g->on_break = (Exit){&end, g->alive->len};
  generate_doubtful(g, selection->body);
  g->on_break = on_break;
  label_place(g, &end);
}

static void leave(Generator *g, const Expression *site, Instruction last)
{
  const Function *function = g->function->function;
  if (function->frame_size > 0)
    emit(g, function->end, (Instruction){.op = OP_LEAVE, .m = function->frame_size});
  emit(g, site, last);
}

static void generate_return(Generator *g, const Statement *statement)
{
  Expression *value = statement->expression;
  note_begin(g, statement->deed);
  Instruction last = {.op = OP_RETURN};
  const Type *type = g->function->type->inner;
  Slot mark = g->next_temporary;
  if (type->record) {
    last.b = g->function->function->slots + (Slot)g->function->type->length * SLOT_SIZE;
    place_assign(g, &(Place){.expression = value, .kind = PLACE_POINTED, .base = last.b}, value);
  } else if (type->kind != TYPE_VOID) {
    last.b = compute(g, value, ANYWHERE);
  } else if (value) {
    compute_and_discard(g, value);
  }
  if (type->kind != TYPE_VOID)
    last.op = kind_size(slot_kind(type->kind)) == 4 ? OP_RETURN_4 : OP_RETURN_8;
  note_end(g, SLOT_ZERO, ANYWHERE);
  leave(g, value, last);
  g->next_temporary = mark;
}

static void generate_return_in_place(Generator *g, const Statement *statement)
{
  Expression *value = statement->expression;
  if (value && g->inlining->result == SLOT_DISCARDED)
    compute_and_discard(g, value);
  else if (value)
    compute_into(g, value, g->inlining->result);
  if (statement != g->inlining->last)
    jump_to(g, g->function->function->end, &g->inlining->end);
}

void generate_in_place(Generator *g, const Function *function, Slot result)
{
  Inlining *outer = g->inlining;
  Inlining inlining = {.result = result, .last = function->body->body};
  while (inlining.last && inlining.last->next)
    inlining.last = inlining.last->next;
  g->inlining = &inlining;
  generate_doubtful(g, function->body);
  label_place(g, &inlining.end);
  g->inlining = outer;
}

static void generate_exit(Generator *g, Exit exit)
{
  variables_forget(g, exit.alive);
  jump_to(g, g->function->function->end, exit.label);
}

static void generate_declaration(Generator *g, const Statement *statement)
{
  bool is_an_act = statement->symbol->has_initials;
  if (is_an_act)
    note_begin(g, statement->deed);
  variable_declare(g, statement->symbol);
  if (is_an_act) {
    note_variable(g, statement->symbol);
    note_end(g, SLOT_ZERO, ANYWHERE);
  }
}

static void generate(Generator *g, const Statement *statement)
{
  if (statement->kind >= STATEMENT_GOTO && statement->kind != STATEMENT_RETURN) {
    note_begin(g, statement->deed);
    note_end(g, SLOT_ZERO, ANYWHERE);
  }
  switch (statement->kind) {
  case STATEMENT_BLOCK:
    generate_block(g, statement);
    break;
  case STATEMENT_DECLARE:
    generate_declaration(g, statement);
    break;
  case STATEMENT_EXPRESSION:
    generate_effect(g, statement->expression, statement->deed);
    break;
  case STATEMENT_IF:
    generate_if(g, statement);
    break;
  case STATEMENT_WHILE:
  case STATEMENT_DO:
    generate_loop(g, statement);
    break;
  case STATEMENT_SWITCH:
    generate_switch(g, statement);
    break;
  case STATEMENT_LABEL:
    g->stretch++;
    if (statement->label)
      label_place(g, statement->label);
    generate_list(g, statement->body);
    break;
  case STATEMENT_GOTO:
    jump_to(g, statement->expression, statement->label);
    break;
  case STATEMENT_BREAK:
    generate_exit(g, g->on_break);
    break;
  case STATEMENT_CONTINUE:
    generate_exit(g, g->on_continue);
    break;
  case STATEMENT_RETURN:
    if (g->inlining)
      generate_return_in_place(g, statement);
    else
      generate_return(g, statement);
    break;
  }
}

static void begin_variables(Generator *g, const Function *function)
{
  Slot argument = function->slots;
  for (Symbol *local = function->variables; local; local = local->next, argument += SLOT_SIZE) {
    if (local->may_be_skipped || local->is_parameter)
      variable_make_room(g, local, false);
    if (local->is_parameter && symbol_is_in_memory(local)) {
      Place place = place_of(g, site_for(g, local, local->type));
      place_store(g, &place, argument);
    }
    if (local->is_parameter)
      note_variable(g, local);
  }
}

void generate_function(Generator *g, const Symbol *symbol)
{
  Function *function = symbol->function;
  g->function = symbol;
  g->tells_acts = g->program->is_followed && source_is_own(g->c->source, symbol->span);
  g->first_temporary = g->next_temporary = g->temporaries_end;
  function->start = g->program->code->len;
  if (function->frame_size > 0)
    emit(g, site_for(g, symbol, symbol->type),
         (Instruction){.op = OP_ENTER, .m = function->frame_size});
  note_begin(g, function->body->deed);
  begin_variables(g, function);
  note_end(g, SLOT_ONE, ANYWHERE);

  guint doubt = doubt_begin(g);
  generate_list(g, function->body->body);
  doubt_end(g, doubt);
  g_ptr_array_set_size(g->alive, 0);
  bool is_void = symbol->type->inner->kind == TYPE_VOID;
  leave(g, function->end, (Instruction){.op = is_void ? OP_RETURN : OP_RETURN_NOTHING});
  function->length = g->program->code->len - function->start;
}
