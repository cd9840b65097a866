/* The whole program: its statics' first values, and each function that an entry leads to. */
#include "language/generating/generator.h"

static bool is_stored(const Symbol *symbol)
{
  return symbol->kind == SYMBOL_VARIABLE && symbol->is_defined && !symbol->is_constant;
}

static bool follows_sliders(const Symbol *symbol)
{
  return symbol->uses_slider && type_is_const(symbol->type);
}

static bool begins_from_sliders(const Symbol *symbol)
{
  return symbol->uses_slider && !type_is_const(symbol->type);
}

/* Returns where the code starts that gives those statics their values. */
static guint32 generate_initials(Generator *g, bool (*is_wanted)(const Symbol *))
{
  guint32 start = g->program->code->len;
  for (Symbol *each = g->program->statics; each; each = each->next)
    if (is_wanted(each))
      variable_initialise(g, each);
  emit(g, NULL, (Instruction){.op = OP_RETURN});
  return start;
}

/* A call has held its function's number until now, when it is known where each one starts. */
static void link_calls(Program *program)
{
  for (guint i = 0; i < program->code->len; i++) {
    Instruction *call = &g_array_index(program->code, Instruction, i);
    if (call->op != OP_CALL)
      continue;
    const Function *callee = program_function(program, (guint)call->k);
    call->k = jump_distance(i, callee->start);
    call->m = callee->length;
  }
}

static void list_natives(Compiler *c, Program *program)
{
  program->natives = take_lasting(c, program->functions->len * sizeof(Native));
  for (guint i = 1; i < program->functions->len; i++)
    if (program_function(program, i)->native)
      program->natives[i] = *program_function(program, i)->native;
}

void generate_program(Compiler *c)
{
  Program *program = c->program;
  Generator generator = {
    .c = c,
    .program = program,
    .next_variable = VARIABLES_START,
    .next_temporary = TEMPORARIES_START,
    .temporaries_end = TEMPORARIES_START,
    .alive = c->alive,
    .known = c->known,
    .stretch = 1,
  };
  Generator *g = &generator;
  emit(g, NULL, (Instruction){.op = OP_HALT, .a = SLOT_DISCARDED});
  emit(g, NULL, (Instruction){.op = OP_HALT});
  slot_of_number(g, TYPE_LONG, (Value){.whole = 0});
  slot_of_number(g, TYPE_LONG, (Value){.whole = 1});
  g->origin =
    slot_of_number(g, TYPE_POINTER, (Value){.bits = pointer_new(0, 0, GENERATION_LASTING)});
  g_ptr_array_add(program->functions, NULL);
  program->extent_count = 1;
  if (program->shared_type)
    program->shared_extent = extent_of(g, program->shared_type, c->token->span);

  if (program->is_followed)
    notes_list_deeds(g);
  program->set_up = generate_initials(g, is_stored);
  program->follow = generate_initials(g, follows_sliders);
  program->begin = generate_initials(g, begins_from_sliders);
  for (int i = 0; i < MAX_ENTRIES; i++)
    if (program->entries[i])
      function_prepare(g, program->entries[i]);
  for (guint i = 1; i < program->functions->len; i++)
    if (!program_function(program, i)->native)
      generate_function(g, program->functions->pdata[i]);
  link_calls(program);
  list_natives(c, program);

  if (program->kept->len > 0)
    g_byte_array_append(program->kept, (const guint8 *)&(guint16){0}, sizeof(guint16));
}
