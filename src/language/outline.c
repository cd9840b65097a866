#include "language/outline.h"

void outline_add_definition(Compiler *c, const Symbol *function)
{
  if (!source_is_own(c->source, function->span))
    return;
  Definition definition = {
    .name = function->name,
    .span = source_own_span(c->source, function->definition),
    .line = source_line(c->source, function->definition),
    .is_plain = function->type->inner->kind == TYPE_VOID && function->type->length == 0,
  };
  g_array_append_val(c->program->definitions, definition);
}

void outline_add_call(Compiler *c, const Expression *call)
{
  Symbol *callee = expression_callee(call);
  if (!callee || !source_is_own(c->source, call->span))
    return;
  const Expression *first = call->argument_count > 0 ? call->arguments[0] : NULL;
  WrittenCall written = {
    .caller = c->within.symbol ? c->within.symbol->name : "",
    .callee = callee->name,
    .span = source_own_span(c->source, call->span),
    .first_is_fixed = first && first->is_constant && type_is_integer(first->type),
  };
  written.first = written.first_is_fixed ? (int)first->value.whole : 0;
  g_array_append_val(c->program->calls, written);
  g_ptr_array_add(c->callees, callee);
}

static int compare_calls(const void *a, const void *b)
{
  return ((const WrittenCall *)a)->span.start - ((const WrittenCall *)b)->span.start;
}

static void add_variable(Program *program, Symbol *symbol)
{
  Variable variable = {
    .name = symbol->name,
    .type = symbol->type,
    .offset = symbol_is_kept(symbol) ? symbol->address - KEPT_START : 0,
    .is_kept = symbol_is_kept(symbol),
    .is_const = type_is_const(symbol->type),
    .is_slider = symbol->is_slider,
    .line = source_line(&program->source, symbol->span),
    .name_span = source_own_span(&program->source, symbol->span),
    .value_span = source_own_span(&program->source, symbol->definition),
  };
  g_array_append_val(program->variables, variable);
  g_hash_table_insert(program->globals, (char *)symbol->name, symbol);
}

void outline_finish(Compiler *c)
{
  Program *program = c->program;
  for (Symbol *each = program->statics; each; each = each->next)
    if (each->kind == SYMBOL_VARIABLE && each->is_global && each->is_defined &&
        source_is_own(c->source, each->span))
      add_variable(program, each);

  for (guint i = 0; i < program->calls->len; i++) {
    const Symbol *callee = c->callees->pdata[i];
    g_array_index(program->calls, WrittenCall, i).is_own =
      callee->is_defined && source_is_own(c->source, callee->span);
  }
  g_array_sort(program->calls, compare_calls);
}

const GArray *program_variables(const Program *program)
{
  return program->variables;
}

const GArray *program_definitions(const Program *program)
{
  return program->definitions;
}

const GArray *program_calls(const Program *program)
{
  return program->calls;
}

static Global global_in(const Program *program, const Symbol *symbol, const char *name,
                        TypeKind kind, int offset)
{
  Global global = {
    .name = name,
    .kind = kind,
    .is_kept = symbol_is_kept(symbol),
    .is_const = type_is_const(symbol->type),
    .is_slider = symbol->is_slider,
    .value = symbol->value,
    .declared_at = symbol->span.start - program->source.own_start,
  };
  size_t address = symbol->address + (size_t)offset;
  if (global.is_kept) {
    global.offset = address - KEPT_START;
    global.value = value_read(kind, program->kept->data + global.offset);
  } else if (!symbol->is_constant) {
    global.value = value_read(kind, program->constants->data + (address - CONSTANTS_START));
  }
  return global;
}

bool program_find_global(const Program *program, const char *name, Global *global)
{
  g_autofree char *first_word = g_strndup(name, strcspn(name, ".["));
  const Symbol *symbol = g_hash_table_lookup(program->globals, first_word);
  int offset = 0;
  const Type *type = symbol ? type_follow(symbol->type, name + strlen(first_word), &offset) : NULL;
  if (!type || !type_is_number(type))
    return false;
  *global = global_in(program, symbol, name, type->kind, offset);
  return true;
}

typedef struct {
  const Program *program;
  const Symbol *symbol;
  GString *path;
  void (*visit)(const Global *global, void *data);
  void *data;
} Listing;

static void list_number(TypeKind kind, int offset, void *data)
{
  const Listing *listing = data;
  Global global = global_in(listing->program, listing->symbol, listing->path->str, kind, offset);
  listing->visit(&global, listing->data);
}

void program_each_global(const Program *program, void (*visit)(const Global *global, void *data),
                         void *data)
{
  g_autoptr(GString) path = g_string_new("");
  for (guint i = 0; i < program->variables->len; i++) {
    const Variable *each = &g_array_index(program->variables, Variable, i);
    Listing listing = {program, g_hash_table_lookup(program->globals, each->name),
                       g_string_assign(path, each->name), visit, data};
    if (!each->is_const || type_is_number(each->type))
      type_each_number(each->type, 0, path, list_number, &listing);
  }
}
