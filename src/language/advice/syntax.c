/* A token that cannot go where it is: what is missing, or what was probably meant. */
#include "i18n/spelling.h"
#include "language/advice/advice.h"

/* Signs that come with text from a word processor, a web page or a maths book. */
static const struct {
  const char *typed, *meant;
} lookalikes[] = {
  {"−", "-"},  {"–", "-"},  {"—", "-"},  {"×", "*"},      {"·", "*"},  {"÷", "/"},
  {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"→", "->"},     {"“", "\""}, {"”", "\""},
  {"«", "\""}, {"»", "\""}, {"‘", "'"},  {"’", "'"},      {"´", "'"},  {"`", "'"},
  {"¡", "!"},  {"¬", "!"},  {"；", ";"}, {"\u037E", ";"},
};

void refuse_power(Compiler *c, Span span)
{
  refuse(c, span, N_("C has no sign for powers: write “x * x”, or “pow(x, 2)”."));
}

void check_gaps(Compiler *c, const Token *tokens)
{
  for (const Token *each = tokens; each->kind != TOKEN_END; each = each->next)
    if (g_str_has_prefix(each->text, "___") && !each->text[strspn(each->text, "_")])
      refuse(c, each->span, N_("Fill this gap: replace “___” with your own code."));
}

void refuse_stray(Compiler *c, const Token *token)
{
  if (token_is(token, "/*"))
    refuse(c, (Span){token->span.start, token->span.start + 2},
           N_("This comment never ends: close it with “*/”."));
  if (token->text[0] == '"' || token->text[0] == '\'')
    refuse(c, token->span, N_("The quotation mark on this line is never closed."));
  if (g_utf8_strlen(token->text, -1) > 1)
    refuse(c, token->span, N_("This name is too long."));
  if (token_is_one_of(token, "² ³"))
    refuse_power(c, token->span);
  if (token_is_one_of(token, "° º"))
    refuse(c, token->span, N_("Angles are in radians. For 30 degrees, write “30 * PI / 180”."));

  for (size_t i = 0; i < G_N_ELEMENTS(lookalikes); i++) {
    if (token_is(token, lookalikes[i].typed)) {
      offer_instead(c, token, lookalikes[i].meant);
      refuse(c, token->span, N_("There is no “%s” here: write “%s”."), token->text,
             lookalikes[i].meant);
    }
  }
  gunichar sign = g_utf8_get_char(token->text);
  if (g_unichar_isgraph(sign) && !g_unichar_iszerowidth(sign))
    refuse(c, token->span, N_("C cannot read the sign “%s”."), token->text);
  offer_instead(c, token, g_unichar_isspace(sign) ? " " : "");
  refuse(c, token->span, N_("This line has an invisible sign that C cannot read. Type it again."));
}

static G_NORETURN void refuse_hash(Compiler *c, Span span)
{
  refuse(c, span, N_("In C, a comment starts with “//”."));
}

void refuse_directive(Compiler *c, const Token *name)
{
  static const char *const directives[] = {"define", "include", "ifdef",
                                           "ifndef", "endif",   "undef"};
  const char *nearest = names_nearest(NAMES(directives, G_N_ELEMENTS(directives)), name->text);
  if (!nearest || name->follows_space)
    refuse_hash(c, name->span);
  offer_instead(c, name, nearest);
  refuse(c, name->span, N_("Nothing is called “%s”. Did you mean “%s”?"), SPELL(name), nearest);
}

static bool is_digits(const Token *token)
{
  return token->kind == TOKEN_NUMBER && !token->text[strspn(token->text, "0123456789")];
}

void check_decimal_comma(Compiler *c, const Token *whole)
{
  const Token *comma = whole->next;
  const Token *decimals = comma->next;
  if (!token_is(comma, ",") || !is_digits(whole) || !is_digits(decimals) ||
      !tokens_touch(whole, comma) || !tokens_touch(comma, decimals))
    return;
  offer_instead(c, comma, ".");
  refuse(c, span_over(whole->span, decimals->span),
         N_("C writes decimals with a point: %s.%s, not %s,%s."), SPELL(whole), SPELL(decimals),
         SPELL(whole), SPELL(decimals));
}

void refuse_missing_semicolon(Compiler *c, const Token *after)
{
  offer_after(c, after, ";");
  refuse(c, after->span, N_("A “;” is missing after “%s”. Every instruction ends with one."),
         QUOTE(after));
}

static bool starts_statement(const Token *token)
{
  return starts_type(token) || (token->word && token->word->role == ROLE_KEYWORD);
}

void refuse_unexpected(Compiler *c, const char *wanted)
{
  const Token *before = c->previous;
  const Token *token = c->token;
  bool wants_end = g_str_equal(wanted, ";");
  if (token_is(token, "#"))
    refuse_hash(c, token->span);
  if (wants_end && (token->starts_line || token_is(token, "}") || starts_statement(token)))
    refuse_missing_semicolon(c, before);
  /* In "circle(x y 5)" it is the variable y, and not the Spanish for "and". */
  if (!g_str_equal(wanted, ",") || !token_symbol(token))
    check_foreign_operator(c, token);
  const Symbol *named = token_symbol(before);
  if (named && named->kind == SYMBOL_FUNCTION && token->kind != TOKEN_SIGN && !token->starts_line)
    refuse(c, before->span, N_("“%s” is a function. To run it, follow it with brackets: “%s(%s)”."),
           SPELL(before), SPELL(before), arguments_in_short(named->type));

  if ((wants_end && token_is(token, ":")) || (g_str_equal(wanted, ":") && token_is(token, ";")) ||
      (g_str_equal(wanted, ",") && token_is(token, ";") && !token_is_name(token->next))) {
    offer_instead(c, token, wanted);
    refuse(c, token->span, N_("A “%s” goes here, not a “%s”."), wanted, token->text);
  }
  if (token->kind != TOKEN_SIGN && token->kind != TOKEN_END && !token->starts_line &&
      !g_str_equal(wanted, ":"))
    refuse(c, span_over(before->span, token->span),
           N_("Something is missing between “%s” and “%s”: a “;”, a comma or a sign such as “*”."),
           QUOTE(before), QUOTE(token));
  if (g_str_equal(wanted, ",") && (token->starts_line || token_is(token, "{")))
    offer_after(c, before, wanted);
  refuse(c, before->span, N_("A “%s” is missing after “%s”."), wanted, QUOTE(before));
}

void refuse_sign_pair(Compiler *c, const Token *first, const char *meant)
{
  Span span = span_over(first->span, first->next->span);
  if (!first->from_macro && !first->next->from_macro)
    offer(c, span, meant);
  refuse(c, span, N_("There is no “%s” here: write “%s”."), source_excerpt(c->source, span).text,
         meant);
}

/* Two signs that are one in another language, or are the wrong way round. */
static void check_sign_pair(Compiler *c, const Token *first, const Token *second)
{
  static const struct {
    const char *first, *second, *meant;
  } pairs[] = {
    {"=", ">", ">="}, {"=", "<", "<="}, {"<", ">", "!="}, {"==", "=", "=="}, {"!=", "=", "!="},
    {">", "=", ">="}, {"<", "=", "<="}, {"=", "=", "=="}, {"+", "=", "+="},  {"-", "=", "-="},
    {"*", "=", "*="}, {"/", "=", "/="}, {"-", ">", "->"}, {"|", "|", "||"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
    if (token_is(first, pairs[i].first) && token_is(second, pairs[i].second))
      refuse_sign_pair(c, first, pairs[i].meant);
}

void refuse_bare_values(Compiler *c, Span span, const char *type)
{
  refuse(c, span, N_("Here, a struct's values go between braces, after its type: “(%s){1, 2}”."),
         type);
}

void refuse_unexpected_value(Compiler *c, const Token *token)
{
  const Token *before = c->previous;
  check_sign_pair(c, before, token);
  if (token_is(token, "#"))
    refuse_hash(c, token->span);
  if (token_is(token, "["))
    refuse(c, token->span, N_("An array's values go between braces: “{1, 2, 3}”."));
  if (token_is(token, "{") && token_is_one_of(before, "= ( , return"))
    refuse_bare_values(c, token->span, "Point");
  if (token_is(before, ")") && token_is_one_of(token, "&& || == != < > <= >="))
    refuse(c, token->span,
           N_("The whole condition goes inside one pair of brackets: “if (a > 0 && b > 0)”."));
  if (token_is_one_of(before, "&& ||") && token_is_one_of(token, "== != < > <= >="))
    refuse(c, span_over(before->span, token->span),
           N_("Each side of “%s” is a whole question. Name the variable again before “%s”."),
           before->text, token->text);
  if (token_is(token, ":") && token_is_one_of(before, ") else"))
    refuse(c, token->span, N_("C has no “%s” here. What is to be done goes between “{” and “}”."),
           ":");
  if (starts_type(token) && token_is(token->next, "(") && !token->starts_line)
    refuse(c, token->span, N_("To convert a value, put the type in brackets before it: “(%s)x”."),
           SPELL(token));
  if (starts_type(token) && token_is_one_of(before, "( ,"))
    refuse(c, token->span, N_("A call takes values, without their types. Take out “%s”."),
           SPELL(token));
  if (starts_type(token) && token_is_one_of(before, ") else do"))
    refuse(c, token->span,
           N_("A variable that is declared here would be gone at once. Declare it earlier, or put "
              "these lines between “{” and “}”."));
  if (token_is_one_of(before, "; { }") && token != before)
    refuse(c, token->span, N_("An instruction cannot start with “%s”."), QUOTE(token));
  refuse(c, before->span, N_("Something is missing after “%s”."), QUOTE(before));
}

void refuse_missing_name(Compiler *c)
{
  const Token *token = c->token;
  if (token_is(c->previous, ",") && token->kind == TOKEN_NUMBER)
    check_decimal_comma(c, c->before_previous);
  if (token_is(c->previous, ",") && starts_type(token) && !token->starts_line)
    refuse(c, token->span,
           N_("After a comma, the type is not repeated. Write “;” before “%s” instead."),
           SPELL(token));
  if (token_is(c->previous, ",") && starts_statement(token)) {
    offer_instead(c, c->previous, ";");
    refuse(c, c->previous->span, N_("A “%s” goes here, not a “%s”."), ";", ",");
  }
  if (token->word && !token->starts_line)
    refuse(c, token->span, N_("“%s” is one of C's own words. Choose another name."), SPELL(token));
  if (token_is(token, "[") && token_is_name(token->partner->next))
    refuse(c, token->span, N_("In C, the brackets of an array follow its name: “int scores[10]”."));
  if (token->from_macro)
    refuse(c, token->span, N_("“%s” is a macro, so it cannot also name this. Choose another name."),
           QUOTE(token));
  if (token->kind == TOKEN_NUMBER && token->text[0] != '.' && token_is_one_of(token->next, "= ;"))
    refuse(c, token->span, N_("A name starts with a letter, and “%s” does not."), SPELL(token));
  refuse(c, c->previous->span, N_("A name is missing after “%s”."), QUOTE(c->previous));
}

void refuse_missing_type(Compiler *c, const Token *first)
{
  const Token *token = c->token;
  const Token *next = token->next;
  bool at_top = !c->within.symbol && c->nesting == 0;
  if (token_is_name(token) && token_is(next, "(") && token_is(next->partner->next, "{") && at_top) {
    offer(c, (Span){token->span.start, token->span.start}, "void ");
    refuse(c, token->span, N_("A function starts with the type that it gives back: “void %s”."),
           SPELL(token));
  }
  if (token_is_name(token) && first != token && token_is_one_of(next, "= ; , ["))
    refuse(c, token->span, N_("“%s” needs a type as well, such as “double” or “int”."),
           SPELL(token));
  if (token_is_name(token) && (!token_symbol(token) || token_is_name(next)))
    refuse_unknown_name(c, token);
  if (token_is(token, "#"))
    refuse_hash(c, token->span);
  if (at_top)
    refuse(c, token->span,
           N_("Instructions go inside a function, between its “{” and its “}”. Outside, a program "
              "can only declare things."));
  refuse(c, token->span, N_("A type goes here, such as “double” or “int”."));
}

void refuse_two_types(Compiler *c, Span span)
{
  refuse(c, span, N_("“%s” is not one type. Keep only one, such as “double” or “int”."),
         source_excerpt(c->source, span).text);
}

void refuse_comma_in_index(Compiler *c)
{
  refuse(c, c->token->span, N_("Each index has its own brackets: “map[row][column]”."));
}

void check_for_parts(Compiler *c, const Token *keyword)
{
  const Token *bracket = keyword->next;
  int semicolons = 0;
  for (const Token *token = bracket->next; token_is(bracket, "(") && token != bracket->partner;
       token = token->partner ? token->partner : token->next)
    semicolons += token_is(token, ";");
  if (semicolons != 2)
    refuse(c, keyword->span,
           N_("A “for” has three parts, with “;” between them: “for (int i = 0; i < 10; i++)”."));
}

void check_prototype(Compiler *c, const Token *name)
{
  if (token_is(c->token, ";") && token_is(c->token->next, "{") && !c->within.symbol) {
    offer_instead(c, c->token, "");
    refuse(c, c->token->span, N_("This “;” cuts “%s” off from its braces. Take it out."),
           SPELL(name));
  }
}

void check_declaration_end(Compiler *c)
{
  const Token *name = c->previous;
  const Token *token = c->token;
  if (!token_is_name(name) || token->starts_line || !starts_type(c->before_previous))
    return;
  if (token_is_name(token) && token_is_one_of(token->next, "= ;"))
    refuse(c, span_over(name->span, token->span), N_("A name is one word: write “%s_%s”."),
           SPELL(name), SPELL(token));
  if (token_is(token, "-") && token_is_name(token->next))
    refuse(c, span_over(name->span, token->next->span), N_("A name is one word: write “%s_%s”."),
           SPELL(name), SPELL(token->next));
  if (token_is(token, "{"))
    refuse(c, name->span, N_("A function's name is followed by round brackets: “%s(void)”."),
           SPELL(name));
  if (token_is_one_of(token, "== += -= . ->"))
    refuse(c, token->span,
           N_("A type at the start makes a new variable, which gets its value with “=”. To change "
              "one that exists, leave the type out."));
}
