/* Statements, functions and tables. */
#include "web/translating/translate.h"

#include "web/translating/translator.h"

/* What <float.h>, <math.h> and the compiler have, and the language lacks. */
static const char header[] = "#define __attribute__(what)\n"
                             "const double DBL_MIN = 0x1p-1022;\n"
                             "bool signbit(double x) { return copysign(1, x) < 0; }";

static void put_statement(Translator *t, const Statement *statement)
{
  switch (statement->kind) {
  case STATEMENT_BLOCK:
    put(t, "{");
    for (const Statement *each = statement->body; each; each = each->next)
      put_statement(t, each);
    put(t, "}");
    return;
  case STATEMENT_IF:
    put(t, "if(");
    put_condition(t, statement->expression);
    put(t, ")");
    put_statement(t, statement->body);
    if (statement->otherwise) {
      put(t, "else ");
      put_statement(t, statement->otherwise);
    }
    return;
  case STATEMENT_WHILE:
    put(t, "for(;");
    put_condition(t, statement->expression);
    put(t, ";");
    if (statement->step)
      put_effect(t, statement->step);
    put(t, ")");
    put_statement(t, statement->body);
    return;
  case STATEMENT_DECLARE:
    put(t, "let %s=", statement->symbol->name);
    put_initial(t, statement->symbol);
    break;
  case STATEMENT_EXPRESSION:
    put_effect(t, statement->expression);
    break;
  case STATEMENT_RETURN:
    put(t, "return ");
    if (statement->expression)
      put_value(t, statement->expression);
    break;
  default:
    refuse_to_translate(t, statement->span);
  }
  put(t, ";");
}

static void put_function(Translator *t, const Symbol *symbol)
{
  put(t, "function %s(", symbol->name);
  const Symbol *first = symbol->function->variables;
  for (const Symbol *each = first; each && each->is_parameter; each = each->next)
    put(t, "%s%s", each == first ? "" : ",", each->name);
  put(t, ")");
  put_statement(t, symbol->function->body);
}

/* An expression that builds something of this type from a row of numbers. */
static void put_shape(Translator *t, const Symbol *table, const Type *type)
{
  if (type->kind == TYPE_ARRAY) {
    put(t, "Array.from({length:%d},()=>", type->length);
    put_shape(t, table, type->inner);
    put(t, ")");
  } else if (type->kind == TYPE_STRUCT) {
    put(t, "({");
    for (const Member *field = type->record->fields; field; field = field->next) {
      put(t, "%s:", field->name);
      put_shape(t, table, field->type);
      put(t, ",");
    }
    put(t, "})");
  } else if (type->kind <= TYPE_UNSIGNED || type->kind == TYPE_DOUBLE) {
    put(t, "next()");
  } else {
    refuse_to_translate(t, table->span);
  }
}

typedef struct {
  const guint8 *bytes;
  GByteArray *doubles;
} Gathering;

static void gather(TypeKind kind, int offset, void *data)
{
  const Gathering *gathering = data;
  double number = value_as_double(value_read(kind, gathering->bytes + offset), kind);
  g_byte_array_append(gathering->doubles, (const guint8 *)&number, sizeof number);
}

/* In Base64 a table takes half the room that it would in decimals. */
static void put_table(Translator *t, const Symbol *table)
{
  if (symbol_is_kept(table))
    refuse_to_translate(t, table->span);
  g_autoptr(GByteArray) doubles = g_byte_array_new();
  type_each_number(table->type, (int)table->address - CONSTANTS_START, NULL, gather,
                   &(Gathering){t->program->constants->data, doubles});
  g_autofree char *base64 = g_base64_encode(doubles->data, doubles->len);
  put(t, "const %s=unpackTable(\"%s\",next=>", table->name, base64);
  put_shape(t, table, table->type);
  put(t, ");");
}

static Program *compile(const char *text)
{
  g_autoptr(GRegex) includes =
    g_regex_new("^#include.*", G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *alone =
    g_regex_replace_literal(includes, text, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
  Dialect dialect = {.header = header, .source_limit = MAX_SOURCE_BYTES};
  Remarks remarks;
  Program *program = program_compile(&dialect, alone, &remarks);
  if (!program)
    g_error("The page's C, line %d: %s", remarks.mistake.line, remarks.mistake.text);
  return program;
}

void translate_c(GString *script, const char *text, const GPtrArray *wanted)
{
  g_autoptr(Program) program = compile(text);
  g_autoptr(GPtrArray) needed = g_ptr_array_new();
  for (Symbol *each = program->statics; each; each = each->next)
    if (each->function &&
        g_ptr_array_find_with_equal_func((GPtrArray *)wanted, each->name, g_str_equal, NULL))
      g_ptr_array_add(needed, each);
  guint found = needed->len;

  Translator *t = &(Translator){.script = script, .program = program, .needed = needed};
  put(t, "(()=>{\n");
  for (guint i = 0; i < needed->len; i++) {
    const Symbol *symbol = needed->pdata[i];
    (symbol->function ? put_function : put_table)(t, symbol);
    put(t, "\n");
  }
  put(t, "return{");
  for (guint i = 0; i < found; i++)
    put(t, "%s,", ((const Symbol *)needed->pdata[i])->name);
  put(t, "}})()");
}
