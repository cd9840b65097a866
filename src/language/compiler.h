/* One compilation in progress, and what all its stages use.
 *
 *   reading/     text to tokens, with the macros expanded
 *   parsing/     tokens to a typed tree
 *   advice/      what to tell a beginner when that goes wrong, or looks wrong
 *   generating/  the tree to bytecode
 *
 * The first mistake leaves all of them at once, through refuse(). */
#pragma once

#include "i18n/i18n.h"
#include "language/program.h"
#include "language/reading/token.h"

#include <setjmp.h>

enum {
  MAX_NESTING = 256,
};

/* What a name means, in the scope where it was declared. */
typedef struct Binding {
  Word *word;
  Symbol *symbol;
  int scope;
  int skipped_down_to;      /* the outermost scope from which a jump passes over it, or 0 */
  bool is_tag;              /* the name that follows struct, union or enum */
  struct Binding *hidden;   /* what it meant before */
  struct Binding *previous; /* of any name */
} Binding;

typedef struct NamedLabel {
  Label label;
  const Token *name;
  bool is_defined;
  struct NamedLabel *next;
} NamedLabel;

/* The function that is being parsed. */
typedef struct {
  Symbol *symbol;
  Symbol **last_variable;
  NamedLabel *labels;
  int loop_depth;
  Statement *loop, *breakable, *selection; /* the innermost loop, loop or switch, and switch */
  int selection_scope, case_count;
  bool has_continued; /* in `loop` */
  bool has_broken;    /* out of `breakable` */
} Within;

typedef struct {
  const Dialect *dialect;
  Program *program;
  const Source *source;
  Remarks *remarks;
  jmp_buf escape;
  Cure cure; /* for the next remark */
  Arena scratch;
  GHashTable *words;
  int nesting;
  int macro_tokens;
  GString *buffer; /* for putting a short text together */

  Token *token, *previous, *before_previous;
  bool in_directive; /* reading the condition of an #if */
  bool in_condition; /* of an if or a loop */
  int unevaluated;   /* inside so many sizeofs */
  bool in_static;    /* reading what a static or a global starts as */
  int scope;
  Binding *bindings;
  Symbol **last_static;
  Within within;

  GPtrArray *slider_uses;   /* of Expression, each after its operands */
  GPtrArray *callees;       /* the Symbol of each of the program's calls */
  GPtrArray *alive, *known; /* the generator's, kept here to be freed after a mistake */
} Compiler;

enum {
  SCOPE_LIBRARY,
  SCOPE_FILE,
};

/* `wording` is marked with N_(). */
G_NORETURN void refuse(Compiler *c, Span span, const char *wording, ...) G_GNUC_PRINTF(3, 4);
void caution(Compiler *c, Span span, const char *wording, ...) G_GNUC_PRINTF(3, 4);

/* For C that is valid, but that Rebote does not run. `what` is already translated. */
G_NORETURN void refuse_feature(Compiler *c, Span span, const char *what);
G_NORETURN void refuse_size(Compiler *c, Span span);

/* Gives the next remark a cure. */
void offer(Compiler *c, Span replaced, const char *text);
void offer_instead(Compiler *c, const Token *token, const char *text);
void offer_after(Compiler *c, const Token *token, const char *text);

#define QUOTE(thing) source_excerpt(c->source, (thing)->span).text
#define SPELL(token) excerpt_of((token)->text, strlen((token)->text)).text
#define NAME(symbol) excerpt_of((symbol)->name, strlen((symbol)->name)).text

/* Zeroed memory that lasts as long as the program, or only until it is compiled. */
void *take_lasting(Compiler *c, size_t size);
void *take_scratch(Compiler *c, size_t size);
#define NEW(Type) ((Type *)take_lasting(c, sizeof(Type)))
#define SCRATCH(Type) ((Type *)take_scratch(c, sizeof(Type)))

Word *word_for(Compiler *c, const char *text, size_t length);

/* What the token names here, or NULL. */
static inline Symbol *token_symbol(const Token *token)
{
  return token->word && token->word->binding ? token->word->binding->symbol : NULL;
}

static inline Symbol *symbol_named(const Compiler *c, const char *name)
{
  const Word *word = g_hash_table_lookup(c->words, name);
  return word && word->binding ? word->binding->symbol : NULL;
}

static inline bool starts_type(const Token *token)
{
  const Symbol *symbol = token_symbol(token);
  return symbol ? symbol->kind == SYMBOL_TYPE : token->word && token->word->role == ROLE_DECLARES;
}

static inline bool is_own_function(const Compiler *c, const Symbol *symbol)
{
  return symbol && symbol->kind == SYMBOL_FUNCTION && symbol->is_defined &&
         source_is_own(c->source, symbol->span);
}

/* Around anything that can hold more of itself. */
void nest(Compiler *c, Span span);
void unnest(Compiler *c);
