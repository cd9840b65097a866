/* The grammar of statements, and whether each can be reached. */
#include "language/parsing/parser.h"
#include "language/parsing/scopes.h"
#include "language/parsing/typing.h"

enum {
  MAX_CASES = 1024,
};

static Statement *parse_statement(Compiler *c);

Statement *statement_new(Compiler *c, StatementKind kind, const Token *first)
{
  Statement *statement = NEW(Statement);
  *statement = (Statement){.kind = kind, .span = first->span, .completes = true};
  return statement;
}

/* A loop or a goto with no condition still needs something to blame if it never ends. */
static Expression *always(Compiler *c, const Token *keyword)
{
  return number_new(c, TYPE_INT, (Value){.whole = 1}, keyword->span);
}

static Expression *parse_test(Compiler *c)
{
  c->in_condition = true;
  Expression *test = parse_expression(c);
  c->in_condition = false;
  if (token_is_name(c->token) && !c->token->starts_line)
    check_foreign_operator(c, c->token);
  check_condition(c, test);
  return as_truth(c, test);
}

static void open_condition(Compiler *c, const Token *keyword)
{
  if (!take_if(c, "("))
    refuse(c, keyword->span, N_("What follows “%s” goes in round brackets, as in “if (x > 0)”."),
           SPELL(keyword));
}

/* condition = "(" expression ")" */
static Expression *parse_condition(Compiler *c, const Token *keyword)
{
  open_condition(c, keyword);
  Expression *test = parse_test(c);
  demand(c, ")");
  return test;
}

/* The statement that an if, an else or a loop is in charge of. */
static Statement *parse_body(Compiler *c, const Token *keyword)
{
  const Token *first = c->token;
  check_body_start(c, keyword);
  scope_open(c);
  Statement *body = parse_statement(c);
  scope_close(c);
  check_body_end(c, keyword, first);
  return body;
}

/* items = (declaration | statement)* "}" */
static Statement *parse_items(Compiler *c)
{
  Statement *block = statement_new(c, STATEMENT_BLOCK, demand(c, "{"));
  Statement **last = &block->body;
  const Statement *dead_end = NULL;
  while (!take_if(c, "}")) {
    bool declares = starts_type(c->token) && !token_is(c->token->next, ":");
    *last = declares ? parse_declaration(c) : parse_statement(c);
    for (; *last; last = &(*last)->next) {
      check_reachable(c, dead_end, *last);
      block->completes =
        (*last)->completes && (block->completes || (*last)->kind == STATEMENT_LABEL);
      dead_end = (*last)->kind >= STATEMENT_BREAK ? *last : NULL;
    }
  }
  return block;
}

/* block = "{" items */
static Statement *parse_block(Compiler *c)
{
  scope_open(c);
  Statement *block = parse_items(c);
  scope_close(c);
  return block;
}

/* if = "if" condition statement ["else" statement] */
static Statement *parse_if(Compiler *c)
{
  const Token *keyword = take_next(c);
  Statement *statement = statement_new(c, STATEMENT_IF, keyword);
  statement->expression = parse_condition(c, keyword);
  statement->body = parse_body(c, keyword);
  if (take_if(c, "else")) {
    statement->otherwise = next_is(c, "if") ? parse_statement(c) : parse_body(c, c->previous);
    statement->completes = statement->body->completes || statement->otherwise->completes;
  }
  return statement;
}

/* Returns whether a break leaves it. */
static bool parse_breakable(Compiler *c, Statement *statement, const Token *keyword)
{
  Within outer = c->within;
  c->within.breakable = statement;
  c->within.has_broken = false;
  if (statement->kind == STATEMENT_SWITCH) {
    c->within.selection = statement;
    c->within.selection_scope = c->scope + 1;
    c->within.case_count = 0;
  } else {
    c->within.loop = statement;
    c->within.has_continued = false;
  }
  statement->body = parse_body(c, keyword);

  bool has_broken = c->within.has_broken;
  if (statement->kind == STATEMENT_SWITCH)
    outer.has_continued = c->within.has_continued;
  else if (statement->step && !c->within.has_continued)
    check_loop_repeats(c, statement);
  outer.last_variable = c->within.last_variable;
  outer.labels = c->within.labels;
  outer.case_count = statement->kind == STATEMENT_SWITCH ? outer.case_count : c->within.case_count;
  c->within = outer;
  return has_broken;
}

static Statement *end_loop(Compiler *c, Statement *loop, bool has_broken)
{
  const Expression *test = loop->expression;
  loop->completes = has_broken || !test->is_constant || test->uses_slider ||
                    !value_is_true(test->value, test->type->kind);
  c->within.loop_depth--;
  return loop;
}

/* while = "while" condition statement */
static Statement *parse_while(Compiler *c)
{
  const Token *keyword = take_next(c);
  Statement *loop = statement_new(c, STATEMENT_WHILE, keyword);
  c->within.loop_depth++;
  loop->expression = parse_condition(c, keyword);
  return end_loop(c, loop, parse_breakable(c, loop, keyword));
}

/* do = "do" statement "while" condition ";" */
static Statement *parse_do(Compiler *c)
{
  const Token *keyword = take_next(c);
  Statement *loop = statement_new(c, STATEMENT_DO, keyword);
  c->within.loop_depth++;
  bool has_broken = parse_breakable(c, loop, keyword);
  if (!next_is(c, "while"))
    refuse(c, keyword->span, N_("A “do” ends with its condition: “do { … } while (x > 0);”."));
  loop->expression = parse_condition(c, take_next(c));
  demand(c, ";");
  return end_loop(c, loop, has_broken);
}

/* expression-statement = [expression] ";" */
static Statement *parse_expression_statement(Compiler *c)
{
  Statement *statement = statement_new(c, STATEMENT_BLOCK, c->token);
  if (take_if(c, ";"))
    return statement;
  statement->kind = STATEMENT_EXPRESSION;
  statement->expression = parse_expression(c);
  demand(c, ";");
  check_statement(c, statement->expression);
  return statement;
}

/* for (int i = 0; i < 10; …) */
static bool surely_holds(const Statement *first, const Expression *test)
{
  const Initial *initial =
    first && first->symbol && !first->next->next ? first->symbol->initials : NULL;
  Value holds = {0};
  if (initial && test->kind == EXPRESSION_CALCULATE && test->left->kind == EXPRESSION_VARIABLE &&
      test->left->symbol == first->symbol && test->type->kind == TYPE_INT && !initial->next &&
      initial->value->is_constant && !initial->value->uses_slider && test->right->is_constant &&
      !test->uses_slider && operator_compares(test->operation))
    value_calculate(test->operation, test->left->type->kind, initial->value->value,
                    test->right->value, &holds);
  return holds.whole;
}

/* for = "for" "(" (declaration | expression-statement) [expression] ";" [expression] ")" statement
 */
static Statement *parse_for(Compiler *c)
{
  const Token *keyword = take_next(c);
  check_for_parts(c, keyword);
  open_condition(c, keyword);
  scope_open(c);
  Statement *block = statement_new(c, STATEMENT_BLOCK, keyword);
  block->body = starts_type(c->token) ? parse_declaration(c) : parse_expression_statement(c);
  if (block->body && block->body->expression)
    block->body->expression->starts_loop = true;
  Statement **last = &block->body;
  while (*last)
    last = &(*last)->next;

  Statement *loop = *last = statement_new(c, STATEMENT_WHILE, keyword);
  c->within.loop_depth++;
  loop->expression = next_is(c, ";") ? always(c, keyword) : parse_test(c);
  loop->surely_starts = surely_holds(block->body, loop->expression);
  demand(c, ";");
  if (!next_is(c, ")"))
    check_statement(c, loop->step = parse_expression(c));
  check_loop_starts(c, block->body, loop);
  demand(c, ")");
  block->completes = end_loop(c, loop, parse_breakable(c, loop, keyword))->completes;
  scope_close(c);
  return block;
}

/* switch = "switch" "(" expression ")" statement */
static Statement *parse_switch(Compiler *c)
{
  const Token *keyword = take_next(c);
  Statement *statement = statement_new(c, STATEMENT_SWITCH, keyword);
  open_condition(c, keyword);
  Expression *chosen = use_value(c, parse_expression(c));
  if (!type_is_integer(chosen->type))
    refuse(c, chosen->span,
           N_("“switch” chooses by a whole number or a letter. For “%s”, use “if”."),
           QUOTE(chosen));
  statement->expression = converted(c, chosen, type_promoted(chosen->type));
  demand(c, ")");

  bool has_broken = parse_breakable(c, statement, keyword);
  bool has_default = false;
  for (const Statement *each = statement->cases; each; each = each->cases)
    has_default |= !each->expression;
  statement->completes = has_broken || !has_default || statement->body->completes;
  if (!has_broken)
    check_switch_without_break(c, statement);
  return statement;
}

/* case = ("case" constant | "default") ":" */
static void parse_case(Compiler *c, Statement *label)
{
  const Token *keyword = take_next(c);
  Statement *selection = c->within.selection;
  if (!selection)
    refuse(c, keyword->span, N_("“%s” goes only inside a “switch”."), SPELL(keyword));
  if (++c->within.case_count > MAX_CASES)
    refuse_size(c, keyword->span);
  if (token_is(keyword, "case")) {
    Value value = {.whole = parse_fixed_integer(c)};
    Expression *number = number_new(c, TYPE_LONG, value, span_from(c, keyword));
    label->expression = converted(c, number, selection->expression->type);
  }
  if (next_is(c, "..."))
    refuse_feature(c, c->token->span, _("ranges in a “case”"));
  demand(c, ":");

  const Expression *mine = label->expression;
  for (const Statement *other = selection->cases; other; other = other->cases)
    if (mine && other->expression ? mine->value.bits == other->expression->value.bits
                                  : mine == other->expression)
      refuse(c, span_from(c, keyword), N_("This “switch” already has this case, on line %d."),
             source_line_in_part(c->source, other->span));
  label->label = NEW(Label);
  label->cases = selection->cases;
  selection->cases = label;
  scope_allow_jump(c, c->within.selection_scope);
}

static NamedLabel *label_named(Compiler *c, const Token *name)
{
  if (!name->word->label) {
    name->word->label = NEW(NamedLabel);
    *name->word->label = (NamedLabel){.name = name, .next = c->within.labels};
    c->within.labels = name->word->label;
  }
  return name->word->label;
}

static bool starts_label(const Token *token)
{
  return token_is_name(token) ? token_is(token->next, ":")
                              : token_is(token, "case") || token_is(token, "default");
}

/* labelled = (case | name ":")+ statement */
static Statement *parse_labelled(Compiler *c)
{
  Statement *labelled = statement_new(c, STATEMENT_LABEL, c->token);
  c->within.symbol->function->has_labels = true;
  Statement **last = &labelled->body;
  while (starts_label(c->token)) {
    Statement *label = *last = statement_new(c, STATEMENT_LABEL, c->token);
    last = &label->next;
    if (!token_is_name(c->token)) {
      parse_case(c, label);
      continue;
    }
    NamedLabel *named = label_named(c, take_next(c));
    if (named->is_defined)
      refuse(c, label->span, N_("There are two labels called “%s”."), QUOTE(label));
    named->is_defined = true;
    label->label = &named->label;
    take_next(c);
    scope_allow_jump(c, SCOPE_FILE + 1);
  }
  if (!next_is(c, "}") && !starts_type(c->token))
    labelled->completes = (*last = parse_statement(c))->completes;
  return labelled;
}

/* return = "return" [expression] ";" */
static void parse_returned(Compiler *c, Statement *statement)
{
  const Symbol *function = c->within.symbol;
  const Type *type = function->type->inner;
  if (next_is(c, ";") && type->kind != TYPE_VOID)
    refuse(c, statement->span, N_("“%s” gives back a value, so “return” needs one: “return 0;”."),
           NAME(function));
  if (next_is(c, ";"))
    return;
  if (type->kind == TYPE_VOID && (c->token->starts_line || next_is(c, "}")))
    refuse_unexpected(c, ";");

  Expression *value = parse_expression(c);
  if (type->kind == TYPE_VOID && value->type->kind != TYPE_VOID)
    refuse(c, value->span, N_("A “void” function gives nothing back: write “return;” alone."));
  statement->expression = type->kind == TYPE_VOID ? value : fitted(c, value, type);
  check_returned(c, statement->expression);
}

/* jump = ("break" | "continue" | "goto" name) ";" | return */
static Statement *parse_jump(Compiler *c, StatementKind kind)
{
  const Token *keyword = take_next(c);
  Statement *statement = statement_new(c, kind, keyword);
  statement->completes = false;
  if (kind == STATEMENT_RETURN) {
    parse_returned(c, statement);
  } else if (kind == STATEMENT_GOTO) {
    statement->label = &label_named(c, demand_name(c))->label;
    statement->expression = always(c, keyword);
  } else if (!(kind == STATEMENT_BREAK ? c->within.breakable : c->within.loop)) {
    refuse(c, keyword->span,
           N_("“%s” goes only inside a loop. To leave the function, write “return”."),
           SPELL(keyword));
  }
  c->within.has_broken |= kind == STATEMENT_BREAK;
  c->within.has_continued |= kind == STATEMENT_CONTINUE;
  demand(c, ";");
  return statement;
}

static Statement *parse_keyword_statement(Compiler *c)
{
  if (next_is(c, "if"))
    return parse_if(c);
  if (next_is(c, "for"))
    return parse_for(c);
  if (next_is(c, "while"))
    return parse_while(c);
  if (next_is(c, "do"))
    return parse_do(c);
  if (next_is(c, "switch"))
    return parse_switch(c);
  if (next_is(c, "return"))
    return parse_jump(c, STATEMENT_RETURN);
  if (next_is(c, "break"))
    return parse_jump(c, STATEMENT_BREAK);
  if (next_is(c, "continue"))
    return parse_jump(c, STATEMENT_CONTINUE);
  if (next_is(c, "goto"))
    return parse_jump(c, STATEMENT_GOTO);
  if (next_is(c, "else"))
    refuse(c, c->token->span,
           N_("This “else” has no “if”. When an “if” does several things, put them between “{” "
              "and “}”, with no “;” after the condition."));
  return parse_expression_statement(c);
}

/* statement = block | labelled | if | for | while | do | switch | jump | expression-statement */
static Statement *parse_statement(Compiler *c)
{
  if (next_is(c, "{"))
    return parse_block(c);
  nest(c, c->token->span);
  Statement *statement = starts_label(c->token) ? parse_labelled(c) : parse_keyword_statement(c);
  unnest(c);
  return statement;
}

Statement *parse_function_body(Compiler *c)
{
  Statement *body = parse_items(c);
  const Symbol *function = c->within.symbol;
  function->function->end = number_new(c, TYPE_INT, (Value){0}, c->previous->span);
  for (const NamedLabel *label = c->within.labels; label; label = label->next) {
    if (!label->is_defined)
      refuse(c, label->name->span, N_("This function has no label called “%s”."),
             SPELL(label->name));
    label->name->word->label = NULL;
  }
  if (body->completes && function->type->inner->kind != TYPE_VOID)
    caution(c, c->previous->span,
            N_("“%s” can reach its end without a “return” that gives a value."), NAME(function));
  return body;
}
