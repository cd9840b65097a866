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
  return exits && exit.alive == g->alive->len ? exit.label : NULL;
}

static void generate_if(Generator *g, const Statement *statement)
{
  Label otherwise = {0};
  Label end = {0};
  Label *exit = lone_exit(g, statement->body);
  branch(g, statement->expression, exit != NULL, exit ? exit : &otherwise);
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

  if (loop->kind == STATEMENT_WHILE && !loop->surely_starts)
    branch(g, loop->expression, false, &end);
  label_place(g, &top);
  generate_doubtful(g, loop->body);
  label_place(g, &next);
  guint doubt = doubt_begin(g);
  if (loop->step)
    compute_and_discard(g, loop->step);
  branch(g, loop->expression, true, &top);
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
  chosen->held = compute(g, chosen, ANYWHERE);
  for (const Statement *each = selection->cases; each; each = each->cases) {
    if (!each->expression) {
      otherwise = each->label;
      continue;
    }
    Expression *test = take_lasting(g->c, sizeof *test);
    *test = (Expression){.kind = EXPRESSION_CALCULATE,
                         .operation = OPERATOR_EQUAL,
                         .left = chosen,
                         .right = each->expression,
                         .type = type_plain(TYPE_INT),
                         .span = each->span};
    branch(g, test, true, each->label);
  }
  jump_to(g, chosen, otherwise);
  chosen->held = ANYWHERE;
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

static void generate_return(Generator *g, Expression *value)
{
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

static void generate(Generator *g, const Statement *statement)
{
  switch (statement->kind) {
  case STATEMENT_BLOCK:
    generate_block(g, statement);
    break;
  case STATEMENT_DECLARE:
    variable_declare(g, statement->symbol);
    break;
  case STATEMENT_EXPRESSION:
    compute_and_discard(g, statement->expression);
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
      generate_return(g, statement->expression);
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
  }
}

void generate_function(Generator *g, const Symbol *symbol)
{
  Function *function = symbol->function;
  g->function = symbol;
  g->first_temporary = g->next_temporary = g->temporaries_end;
  function->start = g->program->code->len;
  if (function->frame_size > 0)
    emit(g, site_for(g, symbol, symbol->type),
         (Instruction){.op = OP_ENTER, .m = function->frame_size});
  begin_variables(g, function);

  guint doubt = doubt_begin(g);
  generate_list(g, function->body->body);
  doubt_end(g, doubt);
  g_ptr_array_set_size(g->alive, 0);
  bool is_void = symbol->type->inner->kind == TYPE_VOID;
  leave(g, function->end, (Instruction){.op = is_void ? OP_RETURN : OP_RETURN_NOTHING});
  function->length = g->program->code->len - function->start;
}
