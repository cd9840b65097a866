#include "sandbox/text/declarations.h"

typedef struct {
  const Tokens *tokens;
  GArray *found;
  GHashTable *types; /* from a name to its index among those found */
} Search;

static const Declaration *type_named(const Search *search, int token)
{
  void *index = NULL;
  if (!g_hash_table_lookup_extended(search->types, token_at(search->tokens, token)->text, NULL,
                                    &index))
    return NULL;
  return &g_array_index(search->found, Declaration, GPOINTER_TO_UINT(index));
}

/* Whether the bracket opens the body of one of these, with or without a tag. */
static bool opens_body(const Tokens *tokens, int bracket, const char *keywords)
{
  bool tagged = token_at(tokens, bracket - 1)->kind == TOKEN_WORD;
  return token_is(tokens, bracket, "{") && (token_is(tokens, bracket - 1, keywords) ||
                                            (tagged && token_is(tokens, bracket - 2, keywords)));
}

static int end_of_scope(const Tokens *tokens, int scope)
{
  int last = token_at(tokens, scope)->partner;
  if (last < 0)
    return G_MAXINT;
  if (!token_is(tokens, scope, "("))
    return last;

  /* What a function or a `for` declares in its round brackets lasts through what follows them. */
  while (last < tokens_count(tokens) && !token_is(tokens, last, "; {"))
    last = token_skip(tokens, last);
  return token_skip(tokens, last) - 1;
}

static Declaration begin_declaration(const Tokens *tokens, int start)
{
  Declaration declaration = {.scope = token_at(tokens, start)->parent, .body = -1};
  int scope = declaration.scope;
  if (opens_body(tokens, scope, "struct union")) {
    declaration.kind = DECLARES_FIELD;
    /* The fields of a struct with no name belong to the one around it. */
    int outer = token_at(tokens, scope)->parent;
    if (token_is(tokens, token_skip(tokens, scope), ";") && outer >= 0)
      declaration.scope = outer;
  } else if (token_is(tokens, scope, "(") && !token_is(tokens, scope - 1, "for")) {
    declaration.kind = DECLARES_PARAMETER;
  }
  return declaration;
}

/* Reads "static const double" and the like. Gives the token after it, or -1 if it has no type. */
static int read_type(const Search *search, int at, Declaration *declaration)
{
  const Tokens *tokens = search->tokens;
  bool has_type = false;
  for (;; at++) {
    const Declaration *type = has_type ? NULL : type_named(search, at);
    if (type) {
      declaration->body = type->body;
      declaration->is_pointer = type->is_pointer;
      declaration->is_const |= type->is_const;
    } else if (token_is(tokens, at, "struct union enum")) {
      at += token_at(tokens, at + 1)->kind == TOKEN_WORD;
      if (token_is(tokens, at + 1, "{")) {
        declaration->body = at + 1;
        at = token_skip(tokens, at + 1) - 1;
      }
    } else if (token_is(tokens, at, "const static extern typedef inline volatile register")) {
      declaration->is_const |= token_is(tokens, at, "const");
      declaration->is_static |= token_is(tokens, at, "static");
      declaration->is_extern |= token_is(tokens, at, "extern");
      declaration->kind = token_is(tokens, at, "typedef") ? DECLARES_TYPE : declaration->kind;
      continue;
    } else if (!token_is(tokens, at, C_TYPE_WORDS)) {
      return has_type ? at : -1;
    }
    has_type = true;
  }
}

/* Reads "*name[3]" and the like. Gives the token after it, or -1. */
static int read_name(Search *search, int at, Declaration declaration)
{
  const Tokens *tokens = search->tokens;
  for (; token_is(tokens, at, "* const"); at++)
    declaration.is_pointer |= token_is(tokens, at, "*");
  if (token_at(tokens, at)->kind != TOKEN_WORD)
    return -1;

  declaration.name = token_at(tokens, at)->text;
  declaration.token = at++;
  declaration.is_array = token_is(tokens, at, "[");
  if (token_is(tokens, at, "(") && declaration.kind == DECLARES_VARIABLE)
    declaration.kind = DECLARES_FUNCTION;
  while (token_is(tokens, at, "[ ("))
    at = token_skip(tokens, at);
  declaration.end = at;

  if (declaration.kind == DECLARES_TYPE)
    g_hash_table_insert(search->types, (char *)declaration.name,
                        GUINT_TO_POINTER(search->found->len));
  g_array_append_val(search->found, declaration);
  return at;
}

static void read_declaration(Search *search, int start)
{
  const Tokens *tokens = search->tokens;
  Declaration shared = begin_declaration(tokens, start);
  int at = read_type(search, start, &shared);
  if (at >= 0)
    shared.last = end_of_scope(tokens, token_at(tokens, start)->parent);
  while (at >= 0 && (at = read_name(search, at, shared)) >= 0) {
    if (token_is(tokens, at, "="))
      while (at < tokens_count(tokens) && !token_is(tokens, at, ", ; } )"))
        at = token_skip(tokens, at);
    at = token_is(tokens, at, ",") && shared.kind != DECLARES_PARAMETER ? at + 1 : -1;
  }
}

GArray *declarations_find(const Tokens *tokens)
{
  g_autoptr(GHashTable) types = g_hash_table_new(g_str_hash, g_str_equal);
  Search search = {
    .tokens = tokens, .found = g_array_new(FALSE, FALSE, sizeof(Declaration)), .types = types};
  for (int i = 0; i < tokens_count(tokens); i++) {
    const Token *token = token_at(tokens, i);
    if (token->kind != TOKEN_WORD || (i > 0 && !token_is(tokens, i - 1, "; { } ( , :")))
      continue;
    if (opens_body(tokens, token->parent, "enum")) {
      Declaration constant = {.kind = DECLARES_CONSTANT,
                              .name = token->text,
                              .token = i,
                              .scope = -1,
                              .last = G_MAXINT,
                              .body = -1};
      g_array_append_val(search.found, constant);
    } else {
      read_declaration(&search, i);
    }
  }
  return search.found;
}

bool declaration_reaches(const Declaration *declaration, int token)
{
  return declaration->kind != DECLARES_FIELD && declaration->token <= token &&
         token <= declaration->last;
}
