#include "language/parsing/scopes.h"

#include "language/advice/advice.h"

void scope_open(Compiler *c)
{
  nest(c, c->token->span);
  c->scope++;
}

void scope_close(Compiler *c)
{
  for (; c->bindings && c->bindings->scope == c->scope; c->bindings = c->bindings->previous) {
    const Binding *binding = c->bindings;
    *(binding->is_tag ? &binding->word->tag : &binding->word->binding) = binding->hidden;
    if (binding->symbol->kind == SYMBOL_VARIABLE &&
        source_is_own(c->source, binding->symbol->span)) {
      binding->word->gone = binding->symbol;
      check_variable_was_used(c, binding);
    }
  }
  c->scope--;
  unnest(c);
}

Symbol *symbol_new(Compiler *c, SymbolKind kind, const Token *name, const Type *type)
{
  Symbol *symbol = NEW(Symbol);
  *symbol = (Symbol){.kind = kind,
                     .name = name ? name->text : "",
                     .span = (name ? name : c->token)->span,
                     .type = type};
  return symbol;
}

static void push_binding(Compiler *c, const Token *name, Symbol *symbol, bool is_tag)
{
  Binding **innermost = is_tag ? &name->word->tag : &name->word->binding;
  Binding *binding = SCRATCH(Binding);
  *binding = (Binding){.word = name->word,
                       .symbol = symbol,
                       .scope = c->scope,
                       .is_tag = is_tag,
                       .hidden = *innermost,
                       .previous = c->bindings};
  c->bindings = *innermost = binding;
}

void scope_bind(Compiler *c, const Token *name, Symbol *symbol)
{
  const Binding *known = name->word->binding;
  if (!known || known->scope != c->scope) {
    push_binding(c, name, symbol, false);
    return;
  }
  bool repeats_type = symbol->kind == SYMBOL_TYPE && known->symbol->kind == SYMBOL_TYPE &&
                      types_match(symbol->type, known->symbol->type);
  if (known->symbol != symbol && !repeats_type)
    refuse_taken_name(c, name, known->symbol);
}

void scope_bind_tag(Compiler *c, const Token *name, Symbol *symbol)
{
  push_binding(c, name, symbol, true);
}

Symbol *local_new(Compiler *c, const Token *name, const Type *type)
{
  Symbol *local = symbol_new(c, SYMBOL_VARIABLE, name, type);
  local->is_defined = true;
  local->loop_depth = c->within.loop_depth;
  /* Outside a function it can only be in a sizeof, or in something that is about to be refused. */
  if (c->within.symbol) {
    *c->within.last_variable = local;
    c->within.last_variable = &local->next;
  }
  return local;
}

void scope_allow_jump(Compiler *c, int outermost)
{
  for (Binding *binding = c->bindings; binding && binding->scope >= outermost;
       binding = binding->previous) {
    /* An earlier jump has already marked this one, and those before it. */
    if (binding->skipped_down_to && binding->skipped_down_to <= outermost)
      return;
    binding->skipped_down_to = outermost;
    Symbol *symbol = binding->symbol;
    if (symbol->kind == SYMBOL_VARIABLE && !symbol->is_static && !symbol->is_parameter)
      symbol->may_be_skipped = symbol->may_lack_value = true;
  }
}
