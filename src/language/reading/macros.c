#include "language/reading/macros.h"

#include "language/reading/lexer.h"

enum {
  MAX_MACRO_TOKENS = 300000,
  LONGEST_MADE_TOKEN = 4000,
};

typedef struct Macro {
  const Token *body;
  bool takes_arguments, takes_more;
  int parameter_count;
  Word *parameters[MAX_PARAMETERS];
  bool is_expanding;
} Macro;

/* One use of a macro. */
typedef struct {
  const Macro *macro;
  Span span;
  Token *arguments[MAX_PARAMETERS]; /* as they were written */
  Token *expanded[MAX_PARAMETERS];
  Token first, *last; /* of the result */
} Use;

static void count_work(Compiler *c, Span span, int tokens)
{
  c->macro_tokens += tokens;
  if (c->macro_tokens > MAX_MACRO_TOKENS)
    refuse(c, span, N_("The macros here grow to more than %d words and signs. Use a function."),
           MAX_MACRO_TOKENS);
}

static Token *token_copy(Compiler *c, const Token *token)
{
  Token *copy = SCRATCH(Token);
  *copy = *token;
  return copy;
}

static G_NORETURN void refuse_definition(Compiler *c, const Token *token)
{
  refuse(c, token->span,
         N_("A macro is written like “#define SIZE 20”, or “#define TWICE(x) (2 * (x))”."));
}

static Token *read_parameters(Compiler *c, Macro *macro, Token *token)
{
  macro->takes_arguments = true;
  if (token_is(token->next, ")"))
    return token->next->next;
  do {
    token = token->next;
    macro->takes_more = token_is(token, "...");
    if ((!token->word && !macro->takes_more) || macro->parameter_count == MAX_PARAMETERS)
      refuse_definition(c, token);
    macro->parameters[macro->parameter_count++] =
      token->word ? token->word : word_for(c, "__VA_ARGS__", strlen("__VA_ARGS__"));
    token = token->next;
  } while (token_is(token, ",") && !macro->takes_more);
  if (!token_is(token, ")"))
    refuse_definition(c, token);
  return token->next;
}

void macro_define(Compiler *c, Token *line)
{
  if (!line->word)
    refuse_definition(c, line);
  Macro *macro = SCRATCH(Macro);
  Token *body = line->next;
  if (token_is(body, "(") && !body->follows_space)
    body = read_parameters(c, macro, body);

  if (token_is(body, "=") && body->next->kind == TOKEN_NUMBER) {
    offer(c, (Span){body->span.start, body->next->span.start}, body->follows_space ? "" : " ");
    refuse(c, body->span, N_("“#define” takes no “=”: write “#define SIZE 20”."));
  }
  if (body->kind == TOKEN_NUMBER && token_is(body->next, ";") &&
      body->next->next->kind == TOKEN_END) {
    offer_instead(c, body->next, "");
    caution(c, body->next->span,
            N_("This “;” goes wherever “%s” is used. A “#define” ends without one."), SPELL(line));
  }
  macro->body = body;
  line->word->macro = macro;
}

Token *macro_skip_marks(Token *token)
{
  for (; token->kind == TOKEN_END_OF_MACRO; token = token->next)
    token->word->macro->is_expanding = false;
  return token;
}

static Token *take_token(Token **input)
{
  Token *token = macro_skip_marks(*input);
  *input = token->next;
  if (token->word && token->word->macro && token->word->macro->is_expanding)
    token->never_expands = true;
  return token;
}

/* Returns the comma or the bracket that ends it. */
static Token *read_argument(Compiler *c, Use *use, Token **input, bool takes_rest, Token **argument)
{
  for (int depth = 0;;) {
    Token *token = take_token(input);
    count_work(c, use->span, 1);
    if (token->kind == TOKEN_END)
      refuse(c, use->span, N_("The “%s” on this line is never closed: a “%s” is missing."), "(",
             ")");
    if (depth == 0 && (token_is(token, ")") || (token_is(token, ",") && !takes_rest))) {
      *argument = token_new_end(c, token->span);
      return token;
    }
    depth += token_is(token, "(") - token_is(token, ")");
    *argument = token;
    argument = &token->next;
  }
}

static void read_arguments(Compiler *c, Use *use, const Token *name, Token **input)
{
  const Macro *macro = use->macro;
  const Token *end = take_token(input);
  int count = 0;
  while (!token_is(end, ")") && count < MAX_PARAMETERS) {
    bool takes_rest = macro->takes_more && count == macro->parameter_count - 1;
    end = read_argument(c, use, input, takes_rest, &use->arguments[count++]);
  }
  use->span = span_over(use->span, end->span);

  if (macro->takes_more && count == macro->parameter_count - 1)
    use->arguments[count++] = token_new_end(c, end->span);
  if (macro->parameter_count == 0 && count == 1 && use->arguments[0]->kind == TOKEN_END)
    count = 0;
  if (count != macro->parameter_count || !token_is(end, ")"))
    refuse(c, use->span, N_("The macro “%s” is given the wrong number of values: it takes %d."),
           SPELL(name), macro->parameter_count);
}

static int parameter_of(const Macro *macro, const Token *token)
{
  for (int i = 0; macro->takes_arguments && i < macro->parameter_count; i++)
    if (macro->parameters[i] == token->word)
      return i;
  return -1;
}

static Token *made_token(Compiler *c, const Use *use, GString *text)
{
  count_work(c, use->span, (int)text->len);
  Token *token = text->len <= LONGEST_MADE_TOKEN ? lex_one(c, text->str, use->span) : NULL;
  if (!token)
    refuse(c, use->span, N_("This macro makes “%s”, which is not one word, number or sign."),
           excerpt_of(text->str, text->len).text);
  return token;
}

/* #x */
static Token *in_quotes(Compiler *c, const Use *use, const Token *tokens)
{
  GString *text = g_string_assign(c->buffer, "\"");
  for (const Token *token = tokens; token->kind != TOKEN_END; token = token->next) {
    if (token != tokens && token->follows_space)
      g_string_append_c(text, ' ');
    for (const char *at = token->text; *at && text->len <= LONGEST_MADE_TOKEN; at++) {
      if (*at == '"' || *at == '\\')
        g_string_append_c(text, '\\');
      g_string_append_c(text, *at);
    }
  }
  return made_token(c, use, g_string_append_c(text, '"'));
}

/* With `joined`, it becomes one with the token before: a ## b. */
static void append(Compiler *c, Use *use, const Token *token, bool joined)
{
  count_work(c, use->span, 1);
  if (joined) {
    bool follows_space = use->last->follows_space;
    g_string_printf(c->buffer, "%s%s", use->last->text, token->text);
    *use->last = *made_token(c, use, c->buffer);
    use->last->follows_space = follows_space;
  } else {
    use->last = use->last->next = token_copy(c, token);
    use->last->starts_line = false;
  }
}

/* Returns whether the argument has any tokens. */
static bool append_argument(Compiler *c, Use *use, int parameter, bool as_written, bool joined)
{
  if (!as_written && !use->expanded[parameter])
    use->expanded[parameter] = macros_expand(c, use->arguments[parameter]);
  const Token *first = as_written ? use->arguments[parameter] : use->expanded[parameter];
  for (const Token *token = first; token->kind != TOKEN_END; token = token->next)
    append(c, use, token, joined && token == first);
  return first->kind != TOKEN_END;
}

static void substitute(Compiler *c, Use *use)
{
  bool has_left = false; /* something for a ## to join to */
  for (const Token *token = use->macro->body; token->kind != TOKEN_END; token = token->next) {
    count_work(c, use->span, 1);
    bool follows_join = token_is(token, "##") && token->next->kind != TOKEN_END;
    token = follows_join ? token->next : token;
    bool joined = follows_join && has_left;
    int parameter = parameter_of(use->macro, token);
    int quoted = token_is(token, "#") ? parameter_of(use->macro, token->next) : -1;

    if (parameter >= 0) {
      bool as_written = follows_join || token_is(token->next, "##");
      has_left = append_argument(c, use, parameter, as_written, joined) || joined;
      continue;
    }
    append(c, use, quoted >= 0 ? in_quotes(c, use, use->arguments[quoted]) : token, joined);
    use->last->span = use->span;
    use->last->from_macro = has_left = true;
    token = quoted >= 0 ? token->next : token;
  }
}

Token *macro_next(Compiler *c, Token **input)
{
  Token *name = take_token(input);
  Macro *macro = name->word && !name->never_expands ? name->word->macro : NULL;
  if (macro && macro->takes_arguments)
    *input = macro_skip_marks(*input);
  if (!macro || (macro->takes_arguments && !token_is(*input, "(")))
    return name;

  Use use = {.macro = macro, .span = name->span, .last = &use.first};
  if (macro->takes_arguments)
    read_arguments(c, &use, name, input);
  substitute(c, &use);

  Token *mark = use.last->next = SCRATCH(Token);
  *mark = (Token){.kind = TOKEN_END_OF_MACRO, .text = "", .word = name->word, .next = *input};
  macro->is_expanding = true;
  *input = use.first.next;
  for (Token *token = *input; token != mark; token = token->next)
    token->indentation = name->indentation;
  (*input)->starts_line = name->starts_line;
  (*input)->follows_space = name->follows_space;
  return NULL;
}

Token *macros_expand(Compiler *c, const Token *tokens)
{
  nest(c, tokens->span);
  Token copy = {0};
  Token *last = &copy;
  for (; tokens->kind != TOKEN_END; tokens = tokens->next) {
    count_work(c, tokens->span, 1);
    last = last->next = token_copy(c, tokens);
  }
  last->next = token_new_end(c, tokens->span);

  Token result = {0};
  last = &result;
  for (Token *input = copy.next; last == &result || last->kind != TOKEN_END;) {
    Token *token = macro_next(c, &input);
    if (token)
      last = last->next = token;
  }
  unnest(c);
  return result.next;
}
