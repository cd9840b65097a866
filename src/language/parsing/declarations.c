/* Declarations of variables, types and functions, and the program that they add up to. */
#include "language/outline.h"
#include "language/parsing/entries.h"
#include "language/parsing/parser.h"
#include "language/parsing/scopes.h"
#include "language/parsing/sliders.h"
#include "language/parsing/typing.h"

static void add_static(Compiler *c, Symbol *symbol)
{
  symbol->is_static = true;
  *c->last_static = symbol;
  c->last_static = &symbol->next;
}

/* A function or a global may be declared many times, and is one thing. The learner's own hides the
 * library's, but a prototype alone still leads to the library's function. */
static Symbol *declare_global(Compiler *c, const Token *name, const Type *type)
{
  Symbol *known = name->word->global;
  if (known && source_is_own(c->source, known->span) == (c->scope > SCOPE_LIBRARY)) {
    if (!types_match(known->type, type) && known->kind == SYMBOL_FUNCTION && !known->is_defined)
      refuse(c, name->span, N_("Line %s announces “%s” with other types. Make the two agree."),
             source_citation(c->source, known->span, name->span).text, SPELL(name));
    if (!types_match(known->type, type))
      refuse_taken_name(c, name, known);
    if (type_size(known->type) == 0)
      known->type = type;
    scope_bind(c, name, known);
    return known;
  }

  bool is_function = type->kind == TYPE_FUNCTION;
  Symbol *symbol = symbol_new(c, is_function ? SYMBOL_FUNCTION : SYMBOL_VARIABLE, name, type);
  symbol->is_global = true;
  if (is_function && known && types_match(known->type, type)) {
    symbol->function = known->function;
  } else if (is_function) {
    symbol->function = NEW(Function);
    symbol->function->native = c->scope == SCOPE_LIBRARY ? native_named(c, name->text) : NULL;
  }
  add_static(c, symbol);
  scope_bind(c, name, name->word->global = symbol);
  return symbol;
}

static void declare_parameters(Compiler *c, const Type *type, const Token *function_name)
{
  for (const Parameter *each = type->parameters; each && each < type->parameters + type->length;
       each++) {
    if (!each->name)
      refuse(c, function_name->span, N_("Each parameter needs a name after its type."));
    demand_size(c, each->type, each->name->span);
    Symbol *parameter = local_new(c, each->name, each->type);
    parameter->is_parameter = parameter->has_value = parameter->is_copy = true;
    scope_bind(c, each->name, parameter);
  }
}

static void define_function(Compiler *c, const Token *first, const Token *name, const Type *type)
{
  if (c->within.symbol)
    refuse(c, name->span,
           N_("A function cannot go inside another. Move “%s” out, or close “%s” first with “}”."),
           SPELL(name), NAME(c->within.symbol));
  if (type->takes_more)
    refuse_feature(c, name->span, _("functions of your own that take “...”"));
  entry_check(c, name, type);
  Symbol *symbol = declare_global(c, name, type);
  if (symbol->is_defined)
    refuse(c, name->span, N_("There is already a function called “%s”, on line %s."), SPELL(name),
           source_citation(c->source, symbol->span, name->span).text);
  if (type->inner->kind != TYPE_VOID)
    demand_size(c, type->inner, name->span);
  symbol->is_defined = true;
  symbol->span = name->span;
  symbol->function = NEW(Function);

  c->within = (Within){.symbol = symbol, .last_variable = &symbol->function->variables};
  scope_open(c);
  declare_parameters(c, type, name);
  symbol->function->body = parse_function_body(c);
  scope_close(c);
  c->within = (Within){0};
  symbol->definition = span_from(c, first);
  outline_add_definition(c, symbol);
}

static void initialise(Compiler *c, Symbol *symbol, const Token *name)
{
  if (symbol->has_initials)
    refuse_taken_name(c, name, symbol);
  symbol->has_initials = true;
  c->in_static = symbol->is_static;
  parse_initialiser(c, symbol);
  c->in_static = false;
  symbol->has_value = true;

  const Initial *first = symbol->initials;
  if (symbol->type->is_const && type_is_scalar(symbol->type) && first && !first->next) {
    symbol->is_constant = first->value->is_constant;
    symbol->value = first->value->value;
  }
  symbol->is_copy = first && first->value && first->type == symbol->type &&
                    expression_is_place(expression_as_written(first->value));
}

/* Returns a statement if it is a local variable. */
static Statement *declare_variable(Compiler *c, Specifiers specifiers, const Token *name,
                                   const Type *type)
{
  Symbol *symbol = NULL;
  if (!c->within.symbol || specifiers.is_extern) {
    symbol = declare_global(c, name, type);
  } else if (specifiers.is_static) {
    add_static(c, symbol = symbol_new(c, SYMBOL_VARIABLE, name, type));
    scope_bind(c, name, symbol);
  } else {
    scope_bind(c, name, symbol = local_new(c, name, type));
  }

  check_declaration_end(c);
  if (type->kind != TYPE_ARRAY && !specifiers.is_extern)
    demand_size(c, type, name->span);
  if (take_if(c, "="))
    initialise(c, symbol, name);
  symbol->is_defined |= !specifiers.is_extern || symbol->has_initials;
  if (symbol->is_defined)
    demand_size(c, symbol->type, name->span);
  if (symbol->is_static)
    return NULL;

  symbol->may_lack_value |= !symbol->has_initials;
  Statement *statement = statement_new(c, STATEMENT_DECLARE, name);
  statement->symbol = symbol;
  statement->span = span_from(c, name);
  return statement;
}

static void declare_type(Compiler *c, const Token *name, const Type *type)
{
  if (type->record && !type->record->name)
    type->record->name = name->text;
  scope_bind(c, name, symbol_new(c, SYMBOL_TYPE, name, type));
}

/* declaration = specifiers (declarator block | [declared ("," declared)*] ";")
 * declared    = declarator ["=" initialiser] */
Statement *parse_declaration(Compiler *c)
{
  const Token *first_word = c->token;
  Specifiers specifiers = parse_specifiers(c);
  bool ends_in_brace = token_is(c->previous, "}");
  if ((ends_in_brace || specifiers.type->record) && take_if(c, ";"))
    return NULL;
  if (ends_in_brace && c->token->starts_line &&
      (!token_is_name(c->token) || starts_type(c->token) ||
       !token_is_one_of(c->token->next, "; , = [")))
    refuse_unexpected(c, ";");

  Statement first = {0};
  Statement *last = &first;
  do {
    Token *name = NULL;
    const Type *type = parse_declarator(c, specifiers.type, NAME_REQUIRED, &name);
    if (specifiers.is_typedef) {
      declare_type(c, name, type);
    } else if (type->kind == TYPE_FUNCTION && next_is(c, "{") && token_is(c->previous, ")")) {
      define_function(c, first_word, name, type);
      return NULL;
    } else if (type->kind == TYPE_FUNCTION) {
      check_prototype(c, name);
      declare_global(c, name, type);
    } else if ((last->next = declare_variable(c, specifiers, name, type))) {
      last = last->next;
    }
  } while (take_if(c, ","));
  demand(c, ";");
  return first.next;
}

static void check_all_are_defined(Compiler *c)
{
  for (const Symbol *symbol = c->program->statics; symbol; symbol = symbol->next) {
    bool exists =
      symbol->function ? symbol->function->body || symbol->function->native : symbol->is_defined;
    if (exists || !symbol->is_needed)
      continue;
    refuse(c, symbol->span,
           N_("This line announces “%s”, but the program never defines it, and Rebote has none."),
           NAME(symbol));
  }
}

/* program = declaration* */
void parse_program(Compiler *c, Token *tokens)
{
  c->token = c->previous = c->before_previous = tokens;
  c->last_static = &c->program->statics;
  for (;;) {
    if (c->scope == SCOPE_LIBRARY && source_is_own(c->source, c->token->span)) {
      entries_prepare(c);
      c->scope = SCOPE_FILE;
    }
    if (c->token->kind == TOKEN_END)
      break;
    if (!take_if(c, ";"))
      parse_declaration(c);
  }
  check_all_are_defined(c);
  sliders_settle(c);
  entries_find(c);
  entries_restrain(c);
  check_places(c);
}
