/* The first words of a declaration: "static const double", or a whole struct or enum. */
#include "language/parsing/parser.h"
#include "language/parsing/scopes.h"

enum {
  MAX_FIELDS = 256,
};

static int round_up(int size, int alignment)
{
  return (size + alignment - 1) / alignment * alignment;
}

static void add_field(Compiler *c, const Type *owner, const Token *name, const Type *type)
{
  Record *record = owner->record;
  Span span = name ? name->span : c->previous->span;
  if (type->kind == TYPE_FUNCTION)
    refuse(c, span, N_("A struct holds only values. Write this function after the struct."));
  demand_size(c, type, span);
  if (name && record_find(record, name->text))
    refuse(c, span, N_("There are two fields called “%s”."), SPELL(name));

  Member *field = NEW(Member);
  *field = (Member){.name = name ? name->text : NULL, .type = type};
  if (owner->kind == TYPE_STRUCT)
    field->offset = round_up(record->size, type_alignment(type));
  Member **last = &record->fields;
  while (*last)
    last = &(*last)->next;
  *last = field;

  const Type *element = type_element(type);
  record->field_count += name ? 1 : type->record->field_count;
  record->size = MAX(record->size, field->offset + type_size(type));
  record->alignment = MAX(record->alignment, type_alignment(type));
  record->depth = MAX(record->depth, 1 + type_depth(type));
  record->has_real |= type_has_real(type) && owner->kind == TYPE_STRUCT;
  record->has_const |= element->is_const || (element->record && element->record->has_const);
  if (record->field_count > MAX_FIELDS || record->size > MAX_OBJECT_BYTES ||
      record->depth > MAX_TYPE_DEPTH)
    refuse(c, span, N_("This struct is too big: the limits are %d fields, %d KB and %d levels."),
           MAX_FIELDS, MAX_OBJECT_BYTES >> 10, MAX_TYPE_DEPTH);
}

static void check_not_bit_field(Compiler *c)
{
  if (next_is(c, ":"))
    refuse_feature(c, c->token->span, _("bit-fields"));
}

/* fields = specifiers [declarator ("," declarator)*] ";" */
static void parse_fields(Compiler *c, const Type *owner)
{
  bool is_untagged = token_is_one_of(c->token, "struct union") && token_is(c->token->next, "{");
  const Type *base = parse_specifiers(c).type;
  if (is_untagged && take_if(c, ";")) {
    add_field(c, owner, NULL, base);
    return;
  }
  do {
    Token *name = NULL;
    check_not_bit_field(c);
    const Type *type = parse_declarator(c, base, NAME_REQUIRED, &name);
    check_not_bit_field(c);
    if (next_is(c, "="))
      refuse(c, c->token->span,
             N_("A struct only lists its fields. Give them values in each variable of that type."));
    add_field(c, owner, name, type);
  } while (take_if(c, ","));
  demand(c, ";");
}

/* The type that `struct NAME` means here, which is new if it has to be. */
static const Type *find_record(Compiler *c, TypeKind kind, const Token *name)
{
  const Binding *known = name ? name->word->tag : NULL;
  bool declares = next_is(c, "{") || next_is(c, ";");
  if (known && (!declares || known->scope == c->scope)) {
    const Type *type = known->symbol->type;
    if (type->kind != kind || (next_is(c, "{") && type->record->is_opened))
      refuse_taken_name(c, name, known->symbol);
    return type;
  }

  Type *type = NEW(Type);
  *type = (Type){.kind = kind, .record = NEW(Record)};
  if (name) {
    type->record->name = name->text;
    scope_bind_tag(c, name, symbol_new(c, SYMBOL_TYPE, name, type));
  }
  if (c->scope == SCOPE_LIBRARY)
    g_ptr_array_add(c->program->header_records, type->record);
  return type;
}

/* record = ("struct" | "union") (name | [name] "{" fields+ "}") */
static const Type *parse_record(Compiler *c)
{
  TypeKind kind = token_is(take_next(c), "struct") ? TYPE_STRUCT : TYPE_UNION;
  const Token *name = next_is(c, "{") ? NULL : demand_name(c);
  const Type *type = find_record(c, kind, name);
  if (!take_if(c, "{"))
    return type;

  Record *record = type->record;
  record->is_opened = true;
  if (next_is(c, "}"))
    refuse(c, c->token->span, N_("A struct needs at least one field, such as “double x;”."));
  nest(c, c->token->span);
  while (!take_if(c, "}"))
    if (!take_if(c, ";") || !record->fields)
      parse_fields(c, type);
  unnest(c);
  record->size = round_up(record->size, record->alignment);
  record->is_complete = true;
  return type;
}

/* enumerators = name ["=" constant] ("," name ["=" constant])* [","] "}"
 * Returns whether any is negative. */
static bool parse_enumerators(Compiler *c)
{
  bool has_negative = false;
  gint64 number = 0;
  do {
    const Token *name = demand_name(c);
    if (take_if(c, "="))
      number = parse_fixed_integer(c);
    if (number != (int)number)
      refuse(c, span_from(c, name), N_("“%s” does not fit in a variable of type “%s”."),
             SPELL(name), "int");
    Symbol *constant = symbol_new(c, SYMBOL_CONSTANT, name, type_plain(TYPE_INT));
    constant->is_constant = true;
    constant->value.whole = number;
    scope_bind(c, name, constant);
    has_negative |= number++ < 0;
  } while (take_if(c, ",") && !next_is(c, "}"));
  if (!take_if(c, "}"))
    refuse_unexpected(c, ",");
  return has_negative;
}

/* enum = "enum" (name | [name] "{" enumerators) */
static const Type *parse_enum(Compiler *c)
{
  take_next(c);
  const Token *name = next_is(c, "{") ? NULL : demand_name(c);
  const Binding *known = name ? name->word->tag : NULL;
  if (name && !next_is(c, "{")) {
    if (!known || known->symbol->type->record)
      refuse(c, name->span, N_("There is no “enum %s” yet. List its names above this."),
             SPELL(name));
    return known->symbol->type;
  }
  if (known && known->scope == c->scope)
    refuse_taken_name(c, name, known->symbol);

  /* As in gcc, it is unsigned unless it needs a sign. */
  nest(c, take_next(c)->span);
  const Type *type = type_plain(parse_enumerators(c) ? TYPE_INT : TYPE_UNSIGNED);
  unnest(c);
  if (name)
    scope_bind_tag(c, name, symbol_new(c, SYMBOL_TYPE, name, type));
  return type;
}

/* The words of a plain type, which may come in any order. */
typedef struct {
  const Type *named; /* by any word but the following */
  int shorts, longs, signs;
  bool is_unsigned;
} Spelling;

static const Type *parse_named_type(Compiler *c)
{
  static const struct {
    const char *word;
    TypeKind kind;
  } plain[] = {{"double", TYPE_DOUBLE}, {"int", TYPE_INT},     {"void", TYPE_VOID},
               {"char", TYPE_CHAR},     {"float", TYPE_FLOAT}, {"_Bool", TYPE_BOOL}};
  for (size_t i = 0; i < G_N_ELEMENTS(plain); i++)
    if (take_if(c, plain[i].word))
      return type_plain(plain[i].kind);
  if (next_is(c, "enum"))
    return parse_enum(c);
  return token_is_name(c->token) ? token_symbol(take_next(c))->type : parse_record(c);
}

static const Type *type_spelt(Compiler *c, Spelling spelling, Span span)
{
  if (spelling.shorts + spelling.longs + spelling.signs == 0)
    return spelling.named;
  TypeKind kind = spelling.named ? spelling.named->kind : TYPE_INT;
  if (kind == TYPE_DOUBLE && spelling.longs == 1)
    refuse_feature(c, span, "“long double”");
  int sizes = spelling.shorts + (spelling.longs + 1) / 2 + (kind == TYPE_CHAR);
  if ((kind != TYPE_INT && kind != TYPE_CHAR) || sizes > 1 || spelling.signs > 1)
    refuse_two_types(c, span);
  kind = spelling.shorts ? TYPE_SHORT : spelling.longs ? TYPE_LONG : kind;
  return type_plain(kind + spelling.is_unsigned);
}

/* specifiers = (storage | qualifier | type-word | record | enum | typedef-name)+ */
Specifiers parse_specifiers(Compiler *c)
{
  const Token *first = c->token;
  Specifiers specifiers = {0};
  Spelling spelling = {0};
  bool is_const = false;
  bool has_type = false;
  while (starts_type(c->token) && !(has_type && token_is_name(c->token))) {
    if (token_is_one_of(c->token,
                        "const static typedef extern inline volatile auto register restrict")) {
      is_const |= next_is(c, "const");
      specifiers.is_static |= next_is(c, "static");
      specifiers.is_typedef |= next_is(c, "typedef");
      specifiers.is_extern |= next_is(c, "extern");
      if (has_type && token_is(c->previous, "}") && c->token->starts_line)
        refuse_unexpected(c, ";");
      take_next(c);
      continue;
    }
    if (token_is_one_of(c->token, "short long signed unsigned")) {
      spelling.shorts += next_is(c, "short");
      spelling.longs += next_is(c, "long");
      spelling.signs += next_is(c, "signed") || next_is(c, "unsigned");
      spelling.is_unsigned |= token_is(take_next(c), "unsigned");
    } else if (spelling.named && token_is(c->previous, "}")) {
      refuse_unexpected(c, ";");
    } else if (spelling.named) {
      refuse_two_types(c, span_over(first->span, c->token->span));
    } else {
      spelling.named = parse_named_type(c);
    }
    has_type = true;
  }
  if (!has_type)
    refuse_missing_type(c, first);

  specifiers.type = type_spelt(c, spelling, span_from(c, first));
  if (is_const) {
    Type *constant = NEW(Type);
    *constant = *specifiers.type;
    constant->is_const = true;
    specifiers.type = constant;
  }
  return specifiers;
}
