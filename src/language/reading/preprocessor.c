#include "language/reading/preprocessor.h"

#include "language/advice/advice.h"
#include "language/parsing/parser.h"
#include "language/reading/lexer.h"
#include "language/reading/macros.h"

/* An #if whose #endif is still to come. */
typedef struct Branch {
  Span span;
  bool is_on;    /* the present lines count */
  bool is_spent; /* no later #elif or #else will */
  bool has_else;
  struct Branch *outer;
} Branch;

/* Cuts the rest of the line off the input, and gives it an END. */
static Token *take_line(Compiler *c, Token **input)
{
  Token *last = *input;
  Token *hash = last;
  while (!last->next->starts_line)
    last = last->next;
  *input = last->next;
  last->next = token_new_end(c, last->span);
  return hash->next;
}

static void replace_defined(Token *line)
{
  for (Token *token = line; token->kind != TOKEN_END; token = token->next) {
    if (!token_is(token, "defined"))
      continue;
    bool has_brackets = token_is(token->next, "(");
    const Token *name = has_brackets ? token->next->next : token->next;
    if (!name->word || (has_brackets && !token_is(name->next, ")")))
      continue;
    *token = (Token){.kind = TOKEN_NUMBER,
                     .span = token->span,
                     .text = name->word->macro ? "1" : "0",
                     .next = has_brackets ? name->next->next : name->next};
  }
}

static bool condition_holds(Compiler *c, Token *directive)
{
  if (!token_is_one_of(directive, "if elif")) {
    if (!directive->next->word)
      refuse(c, directive->span, N_("Something is missing after “%s”."), SPELL(directive));
    return !directive->next->word->macro == token_is(directive, "ifndef");
  }

  replace_defined(directive->next);
  Token *tokens = macros_expand(c, directive->next);
  for (Token *token = tokens; token->kind != TOKEN_END; token = token->next) {
    if (token->word) {
      token->kind = TOKEN_NUMBER;
      token->text = token_is(token, "true") ? "1" : "0";
      token->word = NULL;
    }
  }
  return parse_directive_condition(c, directive, tokens);
}

/* Returns the innermost branch after this #if, #elif, #else or #endif. */
static Branch *follow_branch(Compiler *c, Token *directive, Branch *branch)
{
  if (token_is_one_of(directive, "if ifdef ifndef")) {
    Branch *inner = SCRATCH(Branch);
    *inner =
      (Branch){.span = directive->span, .is_spent = branch && !branch->is_on, .outer = branch};
    branch = inner;
  } else if (!branch || (branch->has_else && !token_is(directive, "endif"))) {
    refuse(c, directive->span, N_("This “#%s” has no “#if” to belong to."), SPELL(directive));
  }
  if (token_is(directive, "endif"))
    return branch->outer;

  branch->has_else = token_is(directive, "else");
  branch->is_on = !branch->is_spent && (branch->has_else || condition_holds(c, directive));
  branch->is_spent |= branch->is_on;
  return branch;
}

/* Whatever a program could want from these is already declared. */
static void check_include(Compiler *c, const Token *directive)
{
  static const char known[] =
    "assert.h ctype.h float.h inttypes.h limits.h math.h prelude.h "
    "stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h";
  GString *path = g_string_truncate(c->buffer, 0);
  Span span = directive->span;
  for (const Token *token = directive->next; token->kind != TOKEN_END; token = token->next) {
    g_string_append(path, token->text);
    span.end = token->span.end;
  }
  char *name = g_strstrip(g_strdelimit(path->str, "<>\"", ' '));
  Token file = {.text = strrchr(name, '/') ? strrchr(name, '/') + 1 : name};
  if (source_is_own(c->source, span) && !token_is_one_of(&file, known) &&
      g_strcmp0(file.text, c->dialect->header_name) != 0)
    refuse(c, span,
           N_("There is no “%s” to include. All that a program can use here is already included: "
              "take this line out."),
           SPELL(&file));
}

static void obey(Compiler *c, Token *directive)
{
  if (token_is(directive, "define"))
    macro_define(c, directive->next);
  else if (token_is(directive, "include"))
    check_include(c, directive);
  else if (token_is(directive, "undef") && directive->next->word)
    directive->next->word->macro = NULL;
  else if (token_is(directive, "error"))
    refuse(c, directive->span, N_("The program stops itself here, with “#error”."));
  else if (token_is(directive, "pragma") && token_is(directive->next, "pack"))
    refuse_feature(c, directive->span, "“#pragma pack”");
  else if (directive->kind != TOKEN_END && !token_is_one_of(directive, "pragma warning line"))
    refuse_directive(c, directive);
}

static bool starts_directive(const Token *token)
{
  return token->starts_line && !token->from_macro && token_is(token, "#");
}

Token *preprocess(Compiler *c, Token *tokens)
{
  Token result = {0};
  Token *last = &result;
  Branch *branch = NULL;
  while (last == &result || last->kind != TOKEN_END) {
    bool is_on = !branch || branch->is_on;
    tokens = macro_skip_marks(tokens);
    if (starts_directive(tokens)) {
      Token *directive = take_line(c, &tokens);
      if (token_is_one_of(directive, "if ifdef ifndef elif else endif"))
        branch = follow_branch(c, directive, branch);
      else if (is_on)
        obey(c, directive);
    } else if (!is_on && tokens->kind != TOKEN_END) {
      tokens = tokens->next;
    } else {
      Token *token = macro_next(c, &tokens);
      if (token && token->kind == TOKEN_STRAY)
        refuse_stray(c, token);
      if (token)
        last = last->next = token;
    }
  }
  if (branch)
    refuse(c, branch->span, N_("This “#if” never ends: close it with “#endif”."));
  return result.next;
}
