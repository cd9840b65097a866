/* The grammar of expressions. What each one means is built by typing.h. */
#include "language/parsing/parser.h"
#include "language/parsing/scopes.h"
#include "language/parsing/typing.h"
#include "language/reading/literals.h"

typedef struct {
  char sign[3];
  int precedence;
  ExpressionKind kind;
  Operator operation;
} Infix;

static const Infix infixes[] = {
  {.sign = "*", .precedence = 10, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_MULTIPLY},
  {.sign = "/", .precedence = 10, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_DIVIDE},
  {.sign = "%", .precedence = 10, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_REMAINDER},
  {.sign = "+", .precedence = 9, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_ADD},
  {.sign = "-", .precedence = 9, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_SUBTRACT},
  {.sign = "<<", .precedence = 8, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_SHIFT_LEFT},
  {.sign = ">>", .precedence = 8, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_SHIFT_RIGHT},
  {.sign = "<", .precedence = 7, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_LESS},
  {.sign = "<=", .precedence = 7, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_AT_MOST},
  {.sign = ">", .precedence = 7, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_MORE},
  {.sign = ">=", .precedence = 7, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_AT_LEAST},
  {.sign = "==", .precedence = 6, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_EQUAL},
  {.sign = "!=", .precedence = 6, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_UNEQUAL},
  {.sign = "&", .precedence = 5, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_AND},
  {.sign = "^", .precedence = 4, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_XOR},
  {.sign = "|", .precedence = 3, .kind = EXPRESSION_CALCULATE, .operation = OPERATOR_OR},
  {.sign = "&&", .precedence = 2, .kind = EXPRESSION_AND},
  {.sign = "||", .precedence = 1, .kind = EXPRESSION_OR},
};

/* The operator whose sign is the token's, followed by `suffix`. */
static const Infix *infix_of(const Token *token, const char *suffix)
{
  const char *text = token->text;
  for (const Infix *infix = infixes;
       token->kind == TOKEN_SIGN && infix < infixes + G_N_ELEMENTS(infixes); infix++) {
    size_t length = infix->sign[1] ? 2 : 1;
    if (text[0] == infix->sign[0] && (length == 1 || text[1] == infix->sign[1]) &&
        strcmp(text + length, suffix) == 0)
      return infix;
  }
  return NULL;
}

static Expression *parse_unary(Compiler *c);

/* string = STRING+ */
static Expression *parse_string(Compiler *c)
{
  const Token *first = c->token;
  size_t room = 1;
  for (const Token *token = first; token->kind == TOKEN_STRING; token = token->next)
    room += strlen(token->text);
  char *letters = take_lasting(c, room);
  int length = 0;
  while (c->token->kind == TOKEN_STRING)
    length += literal_letters(c, take_next(c), letters + length);

  Span span = span_from(c, first);
  const Type *type = array_of(c, type_plain(TYPE_CHAR), length + 1, span);
  Expression *string = expression_new(c, EXPRESSION_STRING, type, span, NULL, NULL);
  string->letters = letters;
  return string;
}

/* primary = NUMBER | CHARACTER | string | name | "(" expression ")" */
static Expression *parse_primary(Compiler *c)
{
  const Token *first = c->token;
  if (first->kind == TOKEN_NUMBER || first->kind == TOKEN_CHARACTER) {
    TypeKind kind = TYPE_INT;
    Value value = literal_number(c, take_next(c), &kind);
    return number_new(c, kind, value, first->span);
  }
  if (first->kind == TOKEN_STRING)
    return parse_string(c);
  if (take_if(c, "(")) {
    if (next_is(c, "{"))
      refuse_feature(c, c->token->span, _("statements inside an expression"));
    Expression *inner = parse_expression(c);
    demand(c, ")");
    inner->in_brackets = true;
    inner->span = span_from(c, first);
    return inner;
  }

  if (!token_is_name(first) || starts_type(first))
    refuse_unexpected_value(c, first);
  if (!token_symbol(first))
    refuse_unknown_name(c, first);
  return mention_of(c, token_symbol(first), take_next(c)->span);
}

/* arguments = "(" [assignment ("," assignment)*] ")" */
static Expression *parse_call(Compiler *c, Expression *callee)
{
  callee = as_callee(c, callee);
  const Token *bracket = take_next(c);
  Expression *arguments[MAX_PARAMETERS];
  int count = 0;
  for (bool more = !next_is(c, ")"); more; more = take_if(c, ",")) {
    if (count == MAX_PARAMETERS)
      refuse_too_many_values(c, c->token->span);
    check_choice_word(c, callee, count);
    if (callee->kind == EXPRESSION_FUNCTION && count < callee->type->length)
      check_unquoted(c, callee->type->parameters[count].type);
    arguments[count++] = parse_assignment(c);
  }
  if (!take_if(c, ")"))
    refuse_unexpected(c, ",");
  return call_of(c, callee, bracket, arguments, count);
}

/* postfixes = ("[" expression "]" | arguments | "." name | "->" name | "++" | "--")* */
static Expression *parse_postfixes(Compiler *c, Expression *left)
{
  while (c->token->kind == TOKEN_SIGN) {
    const Token *sign = c->token;
    if (take_if(c, ".") || take_if(c, "->")) {
      left = field_of(c, left, sign, demand_name(c));
    } else if (take_if(c, "[")) {
      Expression *index = parse_assignment(c);
      if (next_is(c, ","))
        refuse_comma_in_index(c);
      left = item_of(c, left, index, span_over(left->span, demand(c, "]")->span));
    } else if (next_is(c, "(")) {
      left = parse_call(c, left);
    } else if (next_is(c, "++") || next_is(c, "--")) {
      if (sign->starts_line && token_is_name(sign->next))
        refuse_unexpected(c, ";");
      left = step_of(c, left, take_next(c));
      left->gives_old = true;
    } else {
      break;
    }
  }
  return left;
}

/* literal = "(" type-name ")" list postfixes */
static Expression *parse_literal(Compiler *c, const Token *first, const Type *type)
{
  bool is_static = c->in_static || !c->within.symbol;
  Symbol *symbol =
    is_static ? symbol_new(c, SYMBOL_VARIABLE, NULL, type) : local_new(c, NULL, type);
  symbol->is_static = is_static;
  symbol->has_initials = symbol->has_value = symbol->is_pointed_to = true;
  parse_initialiser(c, symbol);
  return parse_postfixes(c, literal_of(c, symbol, span_from(c, first)));
}

/* cast = "(" type-name ")" unary | literal */
static Expression *parse_cast(Compiler *c)
{
  const Token *first = take_next(c);
  const Type *type = parse_type_name(c);
  demand(c, ")");
  if (next_is(c, "{"))
    return parse_literal(c, first, type);
  Expression *operand = parse_unary(c);
  return cast_of(c, operand, type, span_from(c, first));
}

static bool starts_cast(const Token *token)
{
  return token_is(token, "(") && starts_type(token->next) && token->partner;
}

/* sizeof = "sizeof" ("(" type-name ")" | unary) */
static Expression *parse_sizeof(Compiler *c)
{
  const Token *first = take_next(c);
  const Type *type = NULL;
  if (starts_cast(c->token) && !token_is(c->token->partner->next, "{")) {
    take_next(c);
    type = parse_type_name(c);
    demand(c, ")");
  } else {
    bool in_static = c->in_static;
    c->in_static = false;
    c->unevaluated++;
    type = parse_unary(c)->type;
    c->unevaluated--;
    c->in_static = in_static;
  }
  demand_size(c, type, span_from(c, first));
  return number_new(c, TYPE_UNSIGNED_LONG, (Value){.whole = type_size(type)}, span_from(c, first));
}

/* unary = ("+" | "-" | "!" | "~" | "*" | "&" | "++" | "--") unary | cast | sizeof
 *       | primary postfixes */
static Expression *parse_unary(Compiler *c)
{
  const Token *first = c->token;
  nest(c, first->span);
  Expression *result = NULL;
  if (starts_cast(first))
    result = parse_cast(c);
  else if (token_is(first, "sizeof"))
    result = parse_sizeof(c);
  else if (first->kind == TOKEN_SIGN && token_is_one_of(first, "- ! & * ++ -- + ~") && take_next(c))
    result = prefix_of(c, first, parse_unary(c));
  else
    result = parse_postfixes(c, parse_primary(c));
  unnest(c);
  return result;
}

/* binary = unary (operator unary)*, where those of higher precedence go first */
static Expression *parse_binary(Compiler *c, int lowest)
{
  Expression *left = parse_unary(c);
  for (const Infix *infix; (infix = infix_of(c->token, "")) && infix->precedence >= lowest;) {
    const Token *before = c->previous;
    const Token *sign = take_next(c);
    Expression *right = parse_binary(c, infix->precedence + 1);
    check_operation(c, before, sign, left, right);
    left = infix->kind == EXPRESSION_CALCULATE
             ? operation_of(c, infix->operation, sign, left, right)
             : logic_of(c, infix->kind, left, right);
  }
  return left;
}

/* conditional = binary ["?" expression ":" conditional] */
Expression *parse_conditional(Compiler *c)
{
  Expression *condition = parse_binary(c, 1);
  if (!take_if(c, "?"))
    return condition;
  nest(c, c->token->span);
  Expression *chosen = parse_expression(c);
  demand(c, ":");
  Expression *choice = choice_of(c, condition, chosen, parse_conditional(c));
  unnest(c);
  return choice;
}

/* assignment = conditional [("=" | "+=" | "-=" | …) assignment] */
Expression *parse_assignment(Compiler *c)
{
  Expression *left = parse_conditional(c);
  const Token *sign = c->token;
  const Infix *infix = infix_of(sign, "=");
  if (!infix && !token_is(sign, "="))
    return left;

  nest(c, take_next(c)->span);
  check_assignment(c, left, sign);
  Expression *right = parse_assignment(c);
  unnest(c);
  if (!infix)
    check_pointing(c, left, right);
  Expression *result =
    infix ? update_of(c, infix->operation, sign, left, right) : assignment_of(c, left, right);
  result->sign_start = sign->from_macro ? 0 : sign->span.start;
  return result;
}

/* expression = assignment ("," assignment)* */
Expression *parse_expression(Compiler *c)
{
  Expression *left = parse_assignment(c);
  while (next_is(c, ",")) {
    check_decimal_comma(c, c->previous);
    take_next(c);
    left = sequence_of(c, left, parse_assignment(c));
  }
  return left;
}

gint64 parse_fixed_integer(Compiler *c)
{
  Expression *number = use_value(c, parse_conditional(c));
  if (!type_is_integer(number->type) || !number->is_constant)
    refuse(c, number->span, N_("A fixed whole number goes here, and “%s” is not one."),
           QUOTE(number));
  number->is_pinned = true;
  return number->value.whole;
}

bool parse_directive_condition(Compiler *c, Token *directive, Token *tokens)
{
  pair_brackets(c, tokens);
  c->previous = c->before_previous = directive;
  c->token = tokens;
  c->in_directive = true;
  bool holds = parse_fixed_integer(c) != 0;
  if (c->token->kind != TOKEN_END)
    refuse_unexpected(c, "&&");
  c->in_directive = false;
  return holds;
}
