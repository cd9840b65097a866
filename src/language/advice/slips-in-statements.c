/* Statements that are valid C, but seldom what was meant. */
#include "language/advice/advice.h"

void check_condition(Compiler *c, const Expression *test)
{
  if (test->kind == EXPRESSION_SEQUENCE && !test->left->has_effects)
    caution(c, test->left->span, N_("A comma throws “%s” away. For “and”, write “&&”."),
            QUOTE(test->left));
  if (test->kind != EXPRESSION_ASSIGN || test->in_brackets || !test->sign_start)
    return;
  /* while (*to++ = *from++) is an old idiom, so that one still runs. */
  Span sign = {test->sign_start, test->sign_start + 1};
  offer(c, sign, "==");
  if (!test->right->has_effects)
    refuse(c, sign, N_("One “=” changes a value. To ask whether two are equal, write “==”."));
  caution(c, sign, N_("One “=” changes a value. To ask whether two are equal, write “==”."));
}

static bool only_calculates(const Expression *call)
{
  const Native *native = expression_native(call);
  const Symbol *callee = expression_callee(call);
  return (native && !native->call) ||
         (callee && g_str_equal(callee->name, "clamp") && type_is_number(call->type));
}

static bool are_the_same(const Compiler *c, const Expression *left, const Expression *right)
{
  const char *text = c->source->text;
  int length = left->span.end - left->span.start;
  return !left->has_effects && left->span.start != right->span.start &&
         right->span.end - right->span.start == length &&
         memcmp(text + left->span.start, text + right->span.start, (size_t)length) == 0;
}

static void check_comparison_alone(Compiler *c, const Expression *expression)
{
  const Expression *left = expression_as_written(expression->left);
  if (expression->operation == OPERATOR_UNEQUAL && are_the_same(c, left, expression->right))
    caution(c, expression->span, N_("To switch true and false, write “!”, as in “on = !on”."));
  if (expression->operation != OPERATOR_EQUAL || !expression_is_place(left) ||
      expression->in_brackets)
    return;
  const char *text = c->source->text;
  const char *sign = text + left->span.end + strspn(text + left->span.end, " \t");
  if (g_str_has_prefix(sign, "=="))
    offer(c, (Span){(int)(sign - text), (int)(sign - text) + 2}, "=");
  refuse(c, expression->span,
         N_("“==” only asks whether two values are equal. To change one, write “=”."));
}

static void note_change(Compiler *c, const Expression *change)
{
  Symbol *variable = expression_variable(change->left);
  if (variable && variable->loop_depth == c->within.loop_depth)
    variable->unused_change = change;
  if (variable && change->kind == EXPRESSION_UPDATE && c->scope == SCOPE_FILE + 1)
    variable->certain_change = change;
  if (change->kind == EXPRESSION_UPDATE && change->operation == OPERATOR_SUBTRACT &&
      are_the_same(c, change->left, change->right))
    caution(c, change->span, N_("This always leaves 0. To turn it round, write “%s = -%s”."),
            QUOTE(change->left), QUOTE(change->left));
  if (change->kind == EXPRESSION_ASSIGN && are_the_same(c, change->left, change->right))
    caution(c, change->span, N_("This gives “%s” the value that it already has."),
            QUOTE(change->left));
}

void check_statement(Compiler *c, const Expression *expression)
{
  if (expression->kind == EXPRESSION_ASSIGN || expression->kind == EXPRESSION_UPDATE) {
    note_change(c, expression);
    return;
  }
  if (expression->kind == EXPRESSION_CALCULATE)
    check_comparison_alone(c, expression);
  if (expression->kind == EXPRESSION_FUNCTION) {
    if (expression->type->length == 0)
      offer(c, (Span){expression->span.end, expression->span.end}, "()");
    caution(c, expression->span,
            N_("“%s” is a function. To run it, follow it with brackets: “%s(%s)”."),
            QUOTE(expression), QUOTE(expression), arguments_in_short(expression->type));
  }
  bool is_idle = expression->kind == EXPRESSION_CALL
                   ? only_calculates(expression) || call_only_answers(c, expression)
                   : !expression->has_effects || expression->kind == EXPRESSION_CALCULATE;
  if (is_idle && expression->kind == EXPRESSION_CALL && expression->type->kind == TYPE_BOOL)
    caution(c, expression->span,
            N_("This asks a question and then forgets the answer. Put it in an “if”: “if (%s)”."),
            QUOTE(expression));
  if (is_idle && expression->type->kind != TYPE_VOID)
    caution(
      c, expression->span,
      N_("This works out “%s” and then forgets it. To keep it, give it to a variable with “=”."),
      QUOTE(expression));
}

void check_body_start(Compiler *c, const Token *keyword)
{
  const Token *first = c->token;
  if (token_is(keyword, "else") && token_is(first, "(") && token_is(first->partner->next, "{")) {
    offer_after(c, keyword, " if");
    refuse(c, keyword->span,
           N_("“else” takes no condition. To ask something more, write “else if”."));
  }

  /* A macro that stands for nothing may have come between. */
  const char *gap = c->source->text + c->previous->span.end;
  if (!token_is(first, ";") || gap + strspn(gap, " \t") != c->source->text + first->span.start)
    return;
  const Token *next = first->next;
  bool has_body =
    token_is(next, "{") || (next->starts_line && next->indentation > keyword->indentation);
  bool is_if = token_is(keyword, "if") && !token_is(next, "else");
  if (is_if || has_body)
    offer_instead(c, first, "");
  if (is_if)
    refuse(c, first->span,
           N_("This “;” ends the “if”, so what follows would always happen. Take it out."));
  if (has_body)
    caution(c, first->span,
            N_("This “;” ends the “%s”, so what follows is not part of it. Take it out."),
            keyword->text);
}

void check_body_end(Compiler *c, const Token *keyword, const Token *first)
{
  const Token *next = c->token;
  if (token_is(first, "{") || token_is(first, ";") || keyword->from_macro ||
      token_is(keyword, "do") || token_is_one_of(next, "} else ; case default") ||
      next->kind == TOKEN_END)
    return;
  bool is_indented = first->starts_line && next->starts_line &&
                     next->indentation == first->indentation &&
                     first->indentation > keyword->indentation;
  bool shares_line = !token_is(c->previous, "}") && !next->starts_line && keyword->starts_line &&
                     !(next->word && next->word->role == ROLE_KEYWORD) && !next->from_macro;
  if (is_indented || shares_line)
    caution(c, next->span,
            N_("This looks like part of the “%s”, but only the first instruction is. Put them all "
               "between “{” and “}”."),
            keyword->text);
}

void check_reachable(Compiler *c, const Statement *jump, const Statement *statement)
{
  if (jump && statement->kind != STATEMENT_LABEL && statement->kind != STATEMENT_BREAK &&
      (statement->kind != STATEMENT_BLOCK || statement->body))
    caution(c, statement->span, N_("This never runs, because it comes straight after a “%s”."),
            QUOTE(jump));
}

/* for (int i = 0; i > count; i++) */
void check_loop_starts(Compiler *c, const Statement *first, const Statement *loop)
{
  const Expression *test = loop->expression;
  const Expression *step = loop->step;
  const Initial *initial = first->symbol ? first->symbol->initials : NULL;
  if (initial && initial->value && initial->value->is_constant && initial->value->value.bits == 0 &&
      test->kind == EXPRESSION_CALCULATE && test->operation == OPERATOR_MORE &&
      expression_variable(expression_as_written(test->left)) == first->symbol && step &&
      step->kind == EXPRESSION_UPDATE && step->operation == OPERATOR_ADD &&
      step->right->kind == EXPRESSION_NUMBER)
    caution(
      c, test->span,
      N_("A loop goes on while its condition is true, and “%s” starts at 0. Did you mean “<”?"),
      NAME(first->symbol));
}

void check_loop_repeats(Compiler *c, const Statement *loop)
{
  if (!loop->body->completes)
    caution(
      c, loop->span,
      N_("This loop never has a second turn: every way through it ends in “return” or “break”."));
}

void check_switch_without_break(Compiler *c, const Statement *selection)
{
  bool runs_on = false;
  for (const Statement *each = selection->body->body; each; each = each->next) {
    if (each->kind == STATEMENT_LABEL && runs_on) {
      caution(c, each->span, N_("The case above has no “break;”, so it carries on into this one."));
      return;
    }
    runs_on = each->completes && (runs_on || each->kind == STATEMENT_LABEL);
  }
}

void check_returned(Compiler *c, const Expression *value)
{
  while (value->kind == EXPRESSION_CONVERT || value->kind == EXPRESSION_MOVE)
    value = value->left;
  const Symbol *variable =
    value->kind == EXPRESSION_ADDRESS ? expression_variable(value->left) : NULL;
  if (variable && !variable->is_static)
    caution(c, value->span,
            N_("“%s” is gone once the function ends, so this pointer leads nowhere."),
            QUOTE(value->left));
}

/* An update of a variable that starts as a number: one that nothing then uses, or else the only
 * one, if it is always made. Either would have no point, unless it was meant to add up. */
static const Expression *lost_change(const Compiler *c, const Symbol *variable)
{
  const Expression *first = variable->initials ? variable->initials->value : NULL;
  if (c->scope != SCOPE_FILE + 1 || !first || !first->is_constant || variable->is_copy)
    return NULL;
  if (variable->unused_change && variable->unused_change->kind == EXPRESSION_UPDATE)
    return variable->unused_change;
  return variable->change_count == 1 && type_is_number(variable->type) ? variable->certain_change
                                                                       : NULL;
}

void check_variable_was_used(Compiler *c, const Binding *binding)
{
  const Symbol *variable = binding->symbol;
  const Expression *change = variable->unused_change;
  if (variable->is_static || variable->is_pointed_to || c->within.labels)
    return;
  const Expression *lost = lost_change(c, variable);
  if (lost)
    caution(c, lost->left->span,
            N_("“%s” starts afresh at each call, so this change does not last. To keep it, move "
               "its declaration to the top, outside every function."),
            NAME(variable));
  if (change && variable->is_copy && variable->type->kind != TYPE_POINTER)
    caution(
      c, change->left->span,
      N_("“%s” is only a copy, and nothing uses it after this change. Change the original, or "
         "use a pointer to it."),
      NAME(variable));

  const Symbol *hidden = binding->hidden ? binding->hidden->symbol : NULL;
  if (!variable->is_needed && variable->has_initials && hidden && hidden->kind == SYMBOL_VARIABLE &&
      source_is_own(c->source, hidden->span))
    caution(c, variable->span,
            N_("This makes a second “%s”, and the one on line %s stays as it was. To change that "
               "one, leave out the type."),
            NAME(variable), source_citation(c->source, hidden->span, variable->span).text);
}
