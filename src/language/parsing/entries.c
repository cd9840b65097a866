#include "language/parsing/entries.h"

#include "language/running/library.h"

static const Native *find_native(const Native *natives, const char *name)
{
  for (; natives && natives->name; natives++)
    if (g_str_equal(natives->name, name))
      return natives;
  return NULL;
}

const Native *native_named(const Compiler *c, const char *name)
{
  const Native *native = find_native(c->dialect->natives, name);
  return native ? native : find_native(library_natives, name);
}

void entries_prepare(Compiler *c)
{
  if (!c->dialect->shared_type)
    return;
  c->program->shared_type = symbol_named(c, c->dialect->shared_type)->type;
  g_assert(program_shared_size(c->program) <= MAX_SHARED_BYTES);
}

static G_NORETURN void refuse_entry(Compiler *c, Span span, const char *name)
{
  const char *shared = c->dialect->shared_type;
  g_string_printf(c->buffer, "void %s(%s%s)", name, shared ? shared : "void",
                  shared ? " *game" : "");
  refuse(c, span, N_("The game looks for a function that starts exactly like this: “%s”."),
         c->buffer->str);
}

void entry_check(Compiler *c, const Token *name, const Type *type)
{
  const Type *shared = c->program->shared_type;
  const Type *first = type->length > 0 ? type->parameters[0].type : NULL;
  bool fits = type->inner->kind == TYPE_VOID && type->length == (shared != NULL) &&
              (!first || (first->kind == TYPE_POINTER && types_match(first->inner, shared)));
  for (int i = 0; i < MAX_ENTRIES && c->scope == SCOPE_FILE && !fits; i++)
    if (g_strcmp0(c->dialect->entries[i].name, name->text) == 0)
      refuse_entry(c, name->span, name->text);
}

void entries_find(Compiler *c)
{
  Span last_function = {c->source->own_start, c->source->own_start};
  for (const Symbol *symbol = c->program->statics; symbol; symbol = symbol->next)
    if (is_own_function(c, symbol))
      last_function = symbol->span;

  for (int i = 0; i < MAX_ENTRIES && c->dialect->entries[i].name; i++) {
    const EntryPoint *entry = &c->dialect->entries[i];
    Symbol *symbol = symbol_named(c, entry->name);
    if (is_own_function(c, symbol))
      c->program->entries[i] = symbol;
    else if (entry->is_required)
      refuse_entry(c, last_function, entry->name);
  }
}
