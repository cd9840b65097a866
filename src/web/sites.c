#include "web/sites.h"

#include "web/json.h"

typedef struct {
  GString *json;
  const Program *program;
} Writer;

/* Each of these adds some of an object's members, with a comma after each. */
typedef void (*Part)(Writer writer, const Expression *site);

int site_line(const Program *program, const Expression *site)
{
  const Source *source = &program->source;
  return site && source_is_own(source, site->span) ? source_line(source, site->span) : 0;
}

int signature_number(const Program *program, const Type *type)
{
  for (guint i = 1; i < program->functions->len; i++) {
    const Symbol *each = program->functions->pdata[i];
    if (each->function->is_pointed_to && types_match(each->type, type))
      return (int)i;
  }
  return 0;
}

static void add_number(Writer writer, const char *name, int number)
{
  g_string_append_printf(writer.json, "\"%s\":%d,", name, number);
}

static void add_words(Writer writer, const char *name, const char *words)
{
  g_string_append_printf(writer.json, "\"%s\":", name);
  json_add_text(writer.json, words);
  g_string_append_c(writer.json, ',');
}

static void open_member(Writer writer, const char *name, char bracket)
{
  if (name)
    g_string_append_printf(writer.json, "\"%s\":", name);
  g_string_append_c(writer.json, bracket);
}

static void close_member(Writer writer, char bracket)
{
  json_close(writer.json, bracket);
  g_string_append_c(writer.json, ',');
}

static void add_object(Writer writer, const char *name, Part part, const Expression *site)
{
  open_member(writer, name, '{');
  part(writer, site);
  close_member(writer, '}');
}

static void add_excerpt(Writer writer, const char *name, const Expression *site)
{
  add_words(writer, name, source_excerpt(&writer.program->source, site->span).text);
}

static void quote(Writer writer, const Expression *site)
{
  add_excerpt(writer, "text", site);
}

static void located(Writer writer, const Expression *site)
{
  add_number(writer, "line", site_line(writer.program, site));
  quote(writer, site);
}

static void operand(Writer writer, const Expression *site)
{
  add_number(writer, "kind", (int)site->type->kind);
  quote(writer, site);
}

static void place(Writer writer, const Expression *site)
{
  located(writer, site);
  if (pointer_behind(site) != site)
    add_excerpt(writer, "behind", pointer_behind(site));
  const Symbol *variable = expression_variable(site);
  if (variable && variable->name[0] && !variable->is_parameter && !variable->is_static)
    add_number(writer, "declared", source_line(&writer.program->source, variable->span));
}

static void conversion(Writer writer, const Expression *site)
{
  add_number(writer, "line", site_line(writer.program, site));
  add_words(writer, "type", type_name(site->type).text);
  add_object(writer, "left", operand, site->left);
}

static void calculation(Writer writer, const Expression *site)
{
  conversion(writer, site);
  operand(writer, site);
  add_number(writer, "operation", site->operation);
  add_object(writer, "right", operand, site->right);
}

static void index_of_item(Writer writer, const Expression *site)
{
  quote(writer, site);
  if (site->kind == EXPRESSION_NUMBER)
    add_number(writer, "isNumber", true);
}

/* A pointer that is only moved has no index to speak of. */
static void indexing(Writer writer, const Expression *site)
{
  add_number(writer, "line", site_line(writer.program, site));
  add_object(writer, "left", quote, site->left);
  if (site->kind == EXPRESSION_ITEM || site->is_subscript || site->left->kind == EXPRESSION_ADDRESS)
    add_object(writer, "right", index_of_item, site->right);
}

static void access_to(Writer writer, const Expression *site)
{
  place(writer, site);
  add_number(writer, "kind", (int)site->type->kind);
  while (site->kind == EXPRESSION_FIELD || (site->kind == EXPRESSION_ITEM && item_is_fixed(site)))
    site = site->left;
  if (site->kind == EXPRESSION_ITEM)
    add_object(writer, "item", indexing, site);
}

/* A union counts as its first field. */
static void add_reals(Writer writer, const Type *type, int offset)
{
  if (!type_has_real(type))
    return;
  if (type->record) {
    for (const Member *field = type->record->fields; field;
         field = type->kind == TYPE_UNION ? NULL : field->next)
      add_reals(writer, field->type, offset + field->offset);
  } else if (type->kind == TYPE_ARRAY) {
    g_string_append_printf(writer.json, "[%d,[", offset);
    add_reals(writer, type->inner, 0);
    close_member(writer, ']');
    g_string_append_printf(writer.json, "%d,%d],", type->length, type_size(type->inner));
  } else {
    g_string_append_printf(writer.json, "[%d,%u],", offset, type->kind);
  }
}

static void copying(Writer writer, const Expression *site)
{
  add_object(writer, "left", place, site->left);
  add_object(writer, "right", place, site->right);
  open_member(writer, "reals", '[');
  add_reals(writer, site->type, 0);
  close_member(writer, ']');
}

static void plain_argument(Writer writer, const Expression *site)
{
  add_number(writer, "kind", (int)site->type->kind);
  if (site->type->kind != TYPE_POINTER)
    return;
  place(writer, site);
  if (expression_as_written(site) != site)
    add_object(writer, "written", place, expression_as_written(site));

  const Type *type = argument_type(site);
  add_words(writer, "type", type_name(type).text);
  if (type_points_to_rows(type))
    g_string_append_printf(writer.json, "\"rows\":{\"stride\":%d,\"arePointers\":%d},",
                           type_size(type->inner), type->inner->kind == TYPE_POINTER);
}

/* One of the values that follow a format. */
static void shown_argument(Writer writer, const Expression *site)
{
  plain_argument(writer, site);
  if (site->type->kind != TYPE_POINTER) {
    located(writer, site);
    add_words(writer, "type", type_name(site->type).text);
  }
  if (conversion_for(site->type))
    add_words(writer, "shownBy", conversion_for(site->type));
}

static const Type *callee_type(const Expression *call)
{
  return expression_callee(call) ? expression_callee(call)->type : call->left->type->inner;
}

static void native_call(Writer writer, const Expression *site)
{
  add_number(writer, "kind", (int)site->type->kind);
  open_member(writer, "arguments", '[');
  for (int i = 0; i < site->argument_count; i++)
    add_object(writer, NULL, i < callee_type(site)->length ? plain_argument : shown_argument,
               site->arguments[i]);
  close_member(writer, ']');
}

static void pointer_call(Writer writer, const Expression *site)
{
  native_call(writer, site);
  quote(writer, site);
  add_object(writer, "left", quote, site->left);
  add_number(writer, "signature", signature_number(writer.program, callee_type(site)));
}

static Part part_for(const Instruction *at)
{
  if (at->op >= OP_LOAD_ITEM_1 && at->op <= OP_OFFSET)
    return access_to;
  switch (at->op) {
  case OP_KEEP_REAL:
  case OP_ADD_KEPT:
    return located;
  case OP_CHECK_FLAG:
  case OP_POINT_TO:
  case OP_CLEAR:
    return place;
  case OP_ADD_INT:
  case OP_SUBTRACT_INT:
  case OP_MULTIPLY_INT:
  case OP_DIVIDE_INT:
  case OP_REMAINDER_INT:
  case OP_REMAINDER_UNSIGNED:
  case OP_SHIFT_LEFT_UNSIGNED:
  case OP_SHIFT_RIGHT_UNSIGNED:
  case OP_SHIFT_RIGHT_INT:
    return calculation;
  case OP_CALCULATE:
    return operator_compares((Operator)at->k) ? NULL : calculation;
  case OP_REAL_TO_INT:
    return conversion;
  case OP_CONVERT:
    return kind_is_real((TypeKind)at->k) ? conversion : NULL;
  case OP_MOVE_POINTER:
    return indexing;
  case OP_COPY:
    return copying;
  case OP_CALL:
    return at->a == SLOT_DISCARDED ? NULL : quote;
  case OP_CALL_POINTER:
    return pointer_call;
  case OP_CALL_NATIVE:
    return native_call;
  default:
    return NULL;
  }
}

void site_write(GString *json, const Program *program, guint index)
{
  Part part = part_for(&program_code(program)[index]);
  if (part)
    add_object((Writer){json, program}, NULL, part, program->sites->pdata[index]);
}
