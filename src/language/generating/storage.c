/* Decides where each variable lives. */
#include "language/generating/generator.h"

#include <math.h>

bool symbol_is_in_memory(const Symbol *local)
{
  return local->is_pointed_to || !type_is_scalar(local->type);
}

static guint32 round_up(guint32 size, guint32 alignment)
{
  return (size + alignment - 1) / alignment * alignment;
}

guint32 symbol_room(const Symbol *local)
{
  return round_up((guint32)type_size(local->type), SLOT_SIZE);
}

static guint32 make_static_room(Generator *g, const Type *type, bool is_const, Span span)
{
  GByteArray *bytes = is_const ? g->program->constants : g->program->kept;
  guint32 limit =
    is_const ? STACK_START - CONSTANTS_START - PADDING : (guint32)g->c->dialect->kept_limit;
  guint32 used = bytes->len;
  guint32 start = round_up(used, (guint32)type_alignment(type));
  guint32 end = start + (guint32)type_size(type);
  if (end > limit && is_const)
    refuse(g->c, span, N_("With this, the texts and constants take more than their %d KB."),
           (int)limit >> 10);
  if (end > limit)
    refuse(g->c, span,
           N_("With this, the variables that last from tick to tick take more than their %d KB. "
              "Make an array smaller."),
           (int)limit >> 10);
  memset(g_byte_array_set_size(bytes, end)->data + used, 0, end - used);
  return start + (is_const ? CONSTANTS_START : KEPT_START);
}

static guint8 *image_at(const Generator *g, guint32 address)
{
  return address >= CONSTANTS_START ? g->program->constants->data + (address - CONSTANTS_START)
                                    : g->program->kept->data + (address - KEPT_START);
}

guint32 static_address(Generator *g, Symbol *symbol)
{
  if (symbol->address)
    return symbol->address;
  symbol->address = make_static_room(g, symbol->type, !symbol_is_kept(symbol), symbol->span);
  if (symbol_is_kept(symbol) && type_is_const(symbol->type))
    g_array_append_vals(g->program->kept_constants,
                        &(ByteRange){symbol->address, (guint32)type_size(symbol->type)}, 1);
  if (symbol->is_constant)
    value_write(symbol->type->kind, image_at(g, symbol->address), symbol->value);
  return symbol->address;
}

guint32 string_address(Generator *g, Expression *string)
{
  if (string->value.bits == 0) {
    guint32 address = make_static_room(g, string->type, true, string->span);
    memcpy(image_at(g, address), string->letters, (size_t)string->type->length);
    string->value.bits = address;
  }
  return (guint32)string->value.bits;
}

static bool is_plain(const Expression *value)
{
  if (!value || !value->is_constant)
    return value && value->kind == EXPRESSION_STRING;
  return !kind_is_real(value->type->kind) || isfinite(value->value.real);
}

bool static_prefill(Generator *g, Symbol *symbol)
{
  guint32 address = static_address(g, symbol);
  for (const Initial *each = symbol->initials; each; each = each->next)
    if (!is_plain(each->value))
      return false;

  for (const Initial *each = symbol->initials; each; each = each->next) {
    guint8 *bytes = image_at(g, address) + each->offset;
    if (each->value->is_constant)
      value_write(each->type->kind, bytes, each->value->value);
    else
      memcpy(bytes, each->value->letters, initial_text_size(each));
  }
  return true;
}

static Slot variable_slot(Generator *g, Span span)
{
  if (g->next_variable == TEMPORARIES_START)
    refuse_size(g->c, span);
  g->next_variable += SLOT_SIZE;
  return g->next_variable - SLOT_SIZE;
}

/* The first slots are for the arguments, and one more for where a struct is to be returned. */
static void lay_out(Generator *g, const Symbol *symbol, Function *function)
{
  function->slots = g->next_variable;
  for (int i = 0; i < symbol->type->length + 1; i++)
    variable_slot(g, symbol->span);

  Slot argument = function->slots;
  for (Symbol *local = function->variables; local; local = local->next, argument += SLOT_SIZE) {
    bool in_memory = symbol_is_in_memory(local);
    local->slot = local->is_parameter && !in_memory ? argument : variable_slot(g, local->span);
    if (local->may_lack_value && !in_memory)
      local->flag = variable_slot(g, local->span);
    if (in_memory)
      local->address = function->frame_size += symbol_room(local) + PADDING;
    if (function->frame_size > STACK_END - STACK_START)
      refuse(g->c, local->span, N_("With this, the variables of “%s” take more than their %d KB."),
             NAME(symbol), (STACK_END - STACK_START) >> 10);
  }
  function->slots_end = g->next_variable;
}

Function *function_prepare(Generator *g, Symbol *symbol)
{
  Function *function = symbol->function;
  if (function->number == 0) {
    function->number = (int)g->program->functions->len;
    g_ptr_array_add(g->program->functions, symbol);
    if (!function->native)
      lay_out(g, symbol, function);
  }
  return function;
}
