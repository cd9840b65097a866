/* Adds instructions, links their jumps, and hands out the slots that they work on. */
#include "language/generating/generator.h"

enum {
  MAX_INSTRUCTIONS = 500000,
};

static Span span_of_function(const Generator *g)
{
  return g->function ? g->function->span : g->c->token->span;
}

static Instruction *instruction_at(const Generator *g, guint32 index)
{
  return &g_array_index(g->program->code, Instruction, index);
}

guint32 emit(Generator *g, const Expression *site, Instruction instruction)
{
  if (g->program->code->len == MAX_INSTRUCTIONS)
    refuse_size(g->c, span_of_function(g));
  g_array_append_val(g->program->code, instruction);
  g_ptr_array_add(g->program->sites, (void *)site);
  return g->program->code->len - 1;
}

/* Only a jump back can repeat anything, so it pays for all that it jumps over. */
void emit_jump(Generator *g, const Expression *site, Instruction jump, Label *label)
{
  guint32 here = g->program->code->len;
  if (!label->is_placed) {
    jump.k = (gint32)label->last_jump;
    label->last_jump = emit(g, site, jump);
    return;
  }

  jump.k = jump_distance(here, label->at);
  jump.m = here - label->at + 1;
  emit(g, site, jump);
}

void label_place(Generator *g, Label *label)
{
  label->is_placed = true;
  label->at = g->program->code->len;
  for (guint32 index = label->last_jump; index != 0;) {
    Instruction *jump = instruction_at(g, index);
    guint32 earlier = (guint32)jump->k;
    jump->k = jump_distance(index, label->at);
    index = earlier;
  }
}

static void move_kind(Generator *g, const Expression *site, TypeKind kind, Slot to, Slot from)
{
  Opcode op = kind_size(slot_kind(kind)) == 4 ? OP_MOVE_4 : OP_MOVE_8;
  if (to != from)
    emit(g, site, (Instruction){.op = op, .a = to, .b = from});
}

void emit_move(Generator *g, const Expression *value, Slot to, Slot from)
{
  move_kind(g, value, value->type->kind, to, from);
}

Slot slot_of_number(Generator *g, TypeKind kind, Value value)
{
  GByteArray *numbers = g->program->numbers;
  if (numbers->len > SLOT_SIZE && value.bits <= 1)
    return value.bits == 0 ? SLOT_ZERO : SLOT_ONE;
  if (NUMBERS_START + numbers->len == VARIABLES_START)
    refuse_size(g->c, span_of_function(g));
  guint8 bytes[SLOT_SIZE] = {0};
  value_write(slot_kind(kind), bytes, value);
  return NUMBERS_START + g_byte_array_append(numbers, bytes, SLOT_SIZE)->len - SLOT_SIZE;
}

Slot temporary(Generator *g)
{
  if (g->next_temporary + SLOT_SIZE >= MEMORY_END)
    refuse_size(g->c, span_of_function(g));
  g->next_temporary += SLOT_SIZE;
  g->temporaries_end = MAX(g->temporaries_end, g->next_temporary);
  return g->next_temporary - SLOT_SIZE;
}

Slot wanted_or_temporary(Generator *g, Slot wanted)
{
  return wanted == ANYWHERE ? temporary(g) : wanted;
}

Slot pinned(Generator *g, Slot slot, TypeKind kind)
{
  if (slot >= TEMPORARIES_START || (slot >= NUMBERS_START && slot < VARIABLES_START))
    return slot;
  Slot copy = temporary(g);
  move_kind(g, NULL, kind, copy, slot);
  return copy;
}

guint32 extent_of(Generator *g, const Type *type, Span span)
{
  Program *program = g->program;
  guint32 size = (guint32)type_size(type);
  for (guint32 i = 0; i < program->extent_count; i++)
    if (program->extents[i] == size)
      return i;
  if (program->extent_count == MAX_EXTENTS)
    refuse_size(g->c, span);
  program->extents[program->extent_count] = size;
  return program->extent_count++;
}

guint doubt_begin(Generator *g)
{
  return g->known->len;
}

void doubt_end(Generator *g, guint mark)
{
  while (g->known->len > mark)
    ((Symbol *)g_ptr_array_steal_index(g->known, g->known->len - 1))->surely_set_in = 0;
}
