/* The life of a variable: it appears, gets a value, and goes. */
#include "language/generating/generator.h"

Expression *site_for(Generator *g, const Symbol *symbol, const Type *type)
{
  Expression *site = take_lasting(g->c, sizeof *site);
  *site = (Expression){
    .kind = EXPRESSION_VARIABLE, .symbol = (Symbol *)symbol, .type = type, .span = symbol->span};
  return site;
}

static void set_flag(Generator *g, const Symbol *local, Slot to)
{
  emit(g, NULL, (Instruction){.op = OP_MOVE_4, .a = local->flag, .b = to});
}

void variable_make_room(Generator *g, const Symbol *local, bool zeroed)
{
  if (symbol_is_in_memory(local))
    emit(g, site_for(g, local, local->type),
         (Instruction){.op = OP_DECLARE,
                       .a = local->slot,
                       .b = zeroed,
                       .c = extent_of(g, local->type, local->span),
                       .k = (gint32)local->address,
                       .m = symbol_room(local)});
  else if (local->flag)
    set_flag(g, local, SLOT_ZERO);
}

static void clear(Generator *g, const Place *place)
{
  emit(g, place->expression,
       (Instruction){.op = OP_CLEAR,
                     .a = place->base,
                     .k = (gint32)place->offset,
                     .m = (guint32)type_size(place->expression->type)});
}

void variable_initialise(Generator *g, Symbol *symbol)
{
  if (symbol->is_static && static_prefill(g, symbol))
    return;
  Place whole = place_of(g, site_for(g, symbol, symbol->type));
  if (symbol->may_be_skipped && !type_is_scalar(symbol->type))
    clear(g, &whole);

  for (const Initial *each = symbol->initials; each; each = each->next) {
    Slot mark = g->next_temporary;
    Place part = whole;
    part.offset += (guint32)each->offset;
    part.expression = site_for(g, symbol, type_size(each->type) > 0 ? each->type : symbol->type);
    if (each->value)
      place_assign(g, &part, each->value);
    else
      clear(g, &part);
    g->next_temporary = mark;
  }
}

void variable_declare(Generator *g, Symbol *local)
{
  /* One that a jump can skip was given its room when the function began. */
  if (!local->may_be_skipped) {
    variable_make_room(g, local, local->has_initials && !type_is_scalar(local->type));
    if (local->is_pointed_to)
      g_ptr_array_add(g->alive, local);
  }
  if (local->has_initials)
    variable_initialise(g, local);
}

static bool is_in_doubt(const Generator *g, const Symbol *local)
{
  return local->flag && local->surely_set_in != g->stretch;
}

static void end_doubt(Generator *g, Symbol *local)
{
  local->surely_set_in = g->stretch;
  g_ptr_array_add(g->known, local);
}

void variable_check_set(Generator *g, const Expression *mention)
{
  if (!is_in_doubt(g, mention->symbol))
    return;
  emit(g, mention, (Instruction){.op = OP_CHECK_FLAG, .b = mention->symbol->flag});
  end_doubt(g, mention->symbol);
}

void variable_mark_set(Generator *g, Symbol *local)
{
  if (!is_in_doubt(g, local))
    return;
  set_flag(g, local, SLOT_ONE);
  end_doubt(g, local);
}

void variables_forget(Generator *g, guint count)
{
  for (guint i = count; i < g->alive->len; i++) {
    const Symbol *local = g->alive->pdata[i];
    emit(g, site_for(g, local, local->type),
         (Instruction){.op = OP_FORGET, .k = (gint32)local->address, .m = symbol_room(local)});
  }
}
