/* C's types. */
#pragma once

#include "language/source.h"
#include "language/value.h"

enum {
  UNKNOWN_LENGTH = -1,
  MAX_PARAMETERS = 32,
  MAX_TYPE_DEPTH = 24,
};

typedef struct Type Type;
typedef struct Member Member;

struct Member {
  const char *name; /* NULL for a struct or a union whose own fields count as this one's */
  const Type *type;
  int offset;
  bool is_used; /* by the learner's text */
  Member *next;
};

/* The body of a struct or a union, which every mention of it shares. */
typedef struct {
  const char *name;
  Member *fields;
  bool is_opened, is_complete; /* its "{" has been read, and its "}" */
  bool has_real, has_const;
  int field_count;
  int size, alignment;
  int depth; /* of structs and arrays inside one another */
} Record;

typedef struct {
  const Type *type;
  struct Token *name; /* only while compiling; NULL if it has none */
} Parameter;

struct Type {
  TypeKind kind;
  bool is_const;
  const Type *inner; /* what a pointer points to, an array holds, or a function returns */
  int length;        /* an array's items, or a function's parameters */
  Record *record;
  const Parameter *parameters;
  bool takes_more; /* the parameters end in "..." */
  int parts;       /* how many types it is made of, not counting those inside records */
};

/* Void, or a number. */
const Type *type_plain(TypeKind kind);

static inline bool type_is_integer(const Type *type)
{
  return kind_is_integer(type->kind);
}

static inline bool type_is_number(const Type *type)
{
  return kind_is_integer(type->kind) || kind_is_real(type->kind);
}

static inline bool type_is_scalar(const Type *type)
{
  return type_is_number(type) || type->kind == TYPE_POINTER;
}

static inline bool type_points_to(const Type *type, TypeKind kind)
{
  return type->kind == TYPE_POINTER && type->inner->kind == kind;
}

/* A pointer to letters. */
static inline bool type_is_text(const Type *type)
{
  return type_points_to(type, TYPE_CHAR) || type_points_to(type, TYPE_UNSIGNED_CHAR);
}

/* How printf shows it, or NULL. */
static inline const char *conversion_for(const Type *type)
{
  if (type_is_number(type))
    return type_is_integer(type) ? "%d" : "%g";
  return type_is_text(type) ? "%s" : NULL;
}

/* 0 for void, a function, or something that is not fully declared. */
int type_size(const Type *type);
int type_alignment(const Type *type);
int type_depth(const Type *type);

/* What is left when every level of array is taken away. */
const Type *type_element(const Type *type);

/* An array is, if its items are. */
bool type_is_const(const Type *type);
bool type_has_real(const Type *type);

/* What a number becomes when it is used in a sum: at least an int. */
const Type *type_promoted(const Type *type);
const Type *type_common(const Type *left, const Type *right);

/* Whether they are the same, `const` apart. */
bool types_match(const Type *left, const Type *right);

/* The field of this name, or the nameless one that has it. */
Member *record_find(const Record *record, const char *name);

/* "Ball *" */
Excerpt type_name(const Type *type);

/* The kind of the number that starts at this offset, or VOID. `path` gets the way there. */
TypeKind type_number_at(const Type *type, int offset, GString *path);

/* The type at the end of a path such as "[2].y", or NULL. It adds to `offset` on the way. */
const Type *type_follow(const Type *type, const char *path, int *offset);

/* Calls `visit` for each number inside something of this type. `path`, unless it is NULL, then
 * ends in the way there: "[2].y". A union counts as its first field. */
void type_each_number(const Type *type, int offset, GString *path, NumberVisitor visit, void *data);
