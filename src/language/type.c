#include "language/type.h"

#include <string.h>

static const struct {
  const char *name;
  Type type;
} plain[] = {
  [TYPE_VOID] = {.name = "void", .type.kind = TYPE_VOID},
  [TYPE_BOOL] = {.name = "bool", .type.kind = TYPE_BOOL},
  [TYPE_CHAR] = {.name = "char", .type.kind = TYPE_CHAR},
  [TYPE_UNSIGNED_CHAR] = {.name = "unsigned char", .type.kind = TYPE_UNSIGNED_CHAR},
  [TYPE_SHORT] = {.name = "short", .type.kind = TYPE_SHORT},
  [TYPE_UNSIGNED_SHORT] = {.name = "unsigned short", .type.kind = TYPE_UNSIGNED_SHORT},
  [TYPE_INT] = {.name = "int", .type.kind = TYPE_INT},
  [TYPE_UNSIGNED] = {.name = "unsigned", .type.kind = TYPE_UNSIGNED},
  [TYPE_LONG] = {.name = "long", .type.kind = TYPE_LONG},
  [TYPE_UNSIGNED_LONG] = {.name = "unsigned long", .type.kind = TYPE_UNSIGNED_LONG},
  [TYPE_FLOAT] = {.name = "float", .type.kind = TYPE_FLOAT},
  [TYPE_DOUBLE] = {.name = "double", .type.kind = TYPE_DOUBLE},
};

const Type *type_plain(TypeKind kind)
{
  return &plain[kind].type;
}

const Type *type_element(const Type *type)
{
  while (type->kind == TYPE_ARRAY)
    type = type->inner;
  return type;
}

int type_size(const Type *type)
{
  if (type->kind == TYPE_ARRAY)
    return MAX(type->length, 0) * type_size(type->inner);
  if (type->record)
    return type->record->is_complete ? type->record->size : 0;
  return kind_size(type->kind);
}

int type_alignment(const Type *type)
{
  const Type *element = type_element(type);
  return element->record ? element->record->alignment : kind_size(element->kind);
}

int type_depth(const Type *type)
{
  if (type->kind == TYPE_ARRAY)
    return 1 + type_depth(type->inner);
  return type->record ? type->record->depth : 0;
}

bool type_is_const(const Type *type)
{
  return type->is_const || (type->kind == TYPE_ARRAY && type_is_const(type->inner));
}

bool type_has_real(const Type *type)
{
  const Type *element = type_element(type);
  return element->record ? element->record->has_real : kind_is_real(element->kind);
}

const Type *type_promoted(const Type *type)
{
  return type_plain(MAX(type->kind, TYPE_INT));
}

const Type *type_common(const Type *left, const Type *right)
{
  return type_promoted(left->kind > right->kind ? left : right);
}

static bool parameters_match(const Type *left, const Type *right)
{
  if (left->length != right->length || left->takes_more != right->takes_more)
    return false;
  for (int i = 0; i < left->length; i++)
    if (!types_match(left->parameters[i].type, right->parameters[i].type))
      return false;
  return true;
}

bool types_match(const Type *left, const Type *right)
{
  if (left == right)
    return true;
  if (left->kind != right->kind || left->record != right->record)
    return false;
  if (left->kind == TYPE_ARRAY && left->length != right->length && left->length != UNKNOWN_LENGTH &&
      right->length != UNKNOWN_LENGTH)
    return false;
  if (left->kind == TYPE_FUNCTION && !parameters_match(left, right))
    return false;
  return !left->inner || types_match(left->inner, right->inner);
}

Member *record_find(const Record *record, const char *name)
{
  for (Member *field = record->fields; field; field = field->next)
    if (field->name ? g_str_equal(field->name, name) : !!record_find(field->type->record, name))
      return field;
  return NULL;
}

static void append_name(GString *name, const Type *type)
{
  if (type->kind == TYPE_ARRAY)
    append_name(name, type_element(type));
  else if (type->inner)
    append_name(name, type->inner);

  if (type->kind == TYPE_POINTER)
    g_string_append(name, g_str_has_suffix(name->str, "*") ? "*" : " *");
  else if (type->kind == TYPE_FUNCTION)
    g_string_append(name, " (…)");
  else if (type->record && type->record->name)
    g_string_append(name, type->record->name);
  else if (type->record)
    g_string_append(name, type->kind == TYPE_UNION ? "union" : "struct");
  else if (type->kind != TYPE_ARRAY)
    g_string_append(name, plain[type->kind].name);

  for (; type->kind == TYPE_ARRAY; type = type->inner)
    g_string_append_printf(name, "[%s]",
                           type->length < 0 ? "" : excerpt_of_number(type->length).text);
}

Excerpt type_name(const Type *type)
{
  g_autoptr(GString) name = g_string_new("");
  append_name(name, type);
  return excerpt_of(name->str, name->len);
}

TypeKind type_number_at(const Type *type, int offset, GString *path)
{
  int stride = type->kind == TYPE_ARRAY ? type_size(type->inner) : 0;
  if (stride > 0) {
    g_string_append_printf(path, "[%d]", offset / stride);
    return type_number_at(type->inner, offset % stride, path);
  }
  for (const Member *field = type->record ? type->record->fields : NULL; field;
       field = field->next) {
    if (offset < field->offset || offset >= field->offset + type_size(field->type))
      continue;
    if (field->name)
      g_string_append_printf(path, ".%s", field->name);
    return type_number_at(field->type, offset - field->offset, path);
  }
  return offset == 0 && type_is_number(type) ? type->kind : TYPE_VOID;
}

const Type *type_follow(const Type *type, const char *path, int *offset)
{
  if (*path == '[' && type->kind == TYPE_ARRAY && g_ascii_isdigit(path[1])) {
    char *end = NULL;
    guint64 index = g_ascii_strtoull(path + 1, &end, 10);
    if (*end != ']' || index >= (guint64)type->length)
      return NULL;
    *offset += (int)index * type_size(type->inner);
    return type_follow(type->inner, end + 1, offset);
  }
  if (*path == '.' && type->record) {
    g_autofree char *name = g_strndup(path + 1, strcspn(path + 1, ".["));
    const Member *field = record_find(type->record, name);
    if (!field)
      return NULL;
    *offset += field->offset;
    return type_follow(field->type, field->name ? path + 1 + strlen(name) : path, offset);
  }
  return *path ? NULL : type;
}

void type_each_number(const Type *type, int offset, GString *path, NumberVisitor visit, void *data)
{
  gsize length = path ? path->len : 0;
  if (type_is_number(type))
    visit(type->kind, offset, data);

  for (int i = 0; type->kind == TYPE_ARRAY && i < type->length; i++) {
    if (path)
      g_string_append_printf(g_string_truncate(path, length), "[%d]", i);
    type_each_number(type->inner, offset + i * type_size(type->inner), path, visit, data);
  }

  for (const Member *field = type->record ? type->record->fields : NULL; field;
       field = type->kind == TYPE_UNION ? NULL : field->next) {
    if (path)
      g_string_truncate(path, length);
    if (path && field->name)
      g_string_append_printf(path, ".%s", field->name);
    type_each_number(field->type, offset + field->offset, path, visit, data);
  }
}
