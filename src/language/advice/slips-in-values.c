/* Calculations that are valid C, but seldom what was meant. */
#include "language/advice/advice.h"
#include "language/running/format.h"

static bool is_calculation(const Expression *expression, Operator operation)
{
  return expression->kind == EXPRESSION_CALCULATE && expression->operation == operation;
}

static bool is_typed_number(const Compiler *c, const Expression *expression)
{
  return expression->kind == EXPRESSION_NUMBER &&
         g_ascii_isdigit(c->source->text[expression->span.start]);
}

static void caution_whole_division(Compiler *c, const Expression *left, const Expression *right)
{
  Span span = span_over(left->span, right->span);
  const Expression *typed = is_typed_number(c, left) ? left : right;
  const char *text = c->source->text;
  if (text + typed->span.start + strspn(text + typed->span.start, "0123456789") ==
      text + typed->span.end)
    offer(c, (Span){typed->span.end, typed->span.end}, ".0");
  caution(
    c, span,
    N_("“%s” divides whole numbers, so the decimals are lost. Give one of them decimals, as in "
       "“1.0 / 2”."),
    source_excerpt(c->source, span).text);
}

static void check_division(Compiler *c, const Expression *left, const Expression *right)
{
  if (!type_is_integer(left->type) || !type_is_integer(right->type) || !right->is_constant)
    return;
  bool gives_zero =
    left->is_constant && left->value.whole > 0 && left->value.whole < right->value.whole;
  if (gives_zero || g_str_equal(QUOTE(right), "RAND_MAX"))
    caution_whole_division(c, left, right);
}

static void check_comparison(Compiler *c, const Token *sign, const Expression *left,
                             const Expression *right)
{
  Span span = span_over(left->span, right->span);
  if (expression_is_comparison(left) && left->operation < OPERATOR_EQUAL && !left->in_brackets)
    refuse(c, span,
           N_("C compares two things at a time. For “a < b < c”, write “a < b && b < c”."));
  if (kind_is_unsigned(left->type->kind) && left->type->kind >= TYPE_UNSIGNED &&
      is_typed_number(c, right) && right->value.bits == 0 && token_is_one_of(sign, "< >="))
    caution(c, span, N_("“%s” has no sign, so it is never below 0. Make it an “int”."),
            QUOTE(left));
}

/* 'P', where the header has a constant P that is another number. */
static void check_quoted_constant(Compiler *c, const Expression *value)
{
  const char *text = c->source->text + value->span.start;
  if (value->kind != EXPRESSION_NUMBER || text[0] != '\'' || !g_ascii_isalpha(text[1]))
    return;
  char name[] = {g_ascii_toupper(text[1]), '\0'};
  const Symbol *constant = symbol_named(c, name);
  if (!constant || constant->kind != SYMBOL_CONSTANT || source_is_own(c->source, constant->span))
    return;
  offer(c, value->span, name);
  caution(c, value->span, N_("In quotes, %s is a letter. For the key, write “%s”, with no quotes."),
          QUOTE(value), name);
}

void check_operation(Compiler *c, const Token *before, const Token *sign, const Expression *left,
                     const Expression *right)
{
  /* The next line starts with "*p = …". */
  if (sign->starts_line && token_is(sign, "*") && right->type->kind == TYPE_POINTER)
    refuse_missing_semicolon(c, before);
  if (token_is(sign, "==") || token_is(sign, "!=")) {
    if (right->type->kind == TYPE_INT)
      check_quoted_constant(c, left);
    if (left->type->kind == TYPE_INT)
      check_quoted_constant(c, right);
  }
  if (token_is(sign, "/"))
    check_division(c, left, right);
  if (token_is(sign, "<") || token_is(sign, ">") || token_is(sign, "<=") || token_is(sign, ">="))
    check_comparison(c, sign, left, right);

  if ((token_is(sign, "&") || token_is(sign, "|")) && expression_is_truth(left) &&
      expression_is_truth(right)) {
    const char *doubled = token_is(sign, "&") ? "&&" : "||";
    offer_instead(c, sign, doubled);
    caution(c, sign->span, N_("A single “%s” works on bits. To join two conditions, write “%s”."),
            sign->text, doubled);
  }
  if (token_is(sign, "^") && is_typed_number(c, right) && right->value.whole == 2)
    caution(c, sign->span, N_("C has no sign for powers: write “x * x”, or “pow(x, 2)”."));
  if ((token_is(sign, "||") || token_is(sign, "&&")) && expression_is_comparison(left) &&
      !left->is_constant && right->kind == EXPRESSION_NUMBER && right->value.bits > 1)
    caution(
      c, right->span,
      N_("Each side of “%s” is a whole condition, and “%s” alone is always true. Write it as in "
         "“x == 1 || x == 2”."),
      sign->text, QUOTE(right));
}

static bool leaves_remainder(const Expression *division)
{
  Value remainder = {0};
  value_calculate(OPERATOR_REMAINDER, division->type->kind, division->left->value,
                  division->right->value, &remainder);
  return remainder.bits != 0;
}

void check_conversion(Compiler *c, const Expression *value, const Type *type)
{
  if (kind_is_real(type->kind) && is_calculation(value, OPERATOR_DIVIDE) &&
      type_is_integer(value->type)) {
    const Expression *left = value->left;
    const Expression *right = value->right;
    bool loses =
      value->is_constant ? leaves_remainder(value) : left->is_constant && left->value.whole == 1;
    if (loses)
      caution_whole_division(c, expression_as_written(left), expression_as_written(right));
  }

  Value whole;
  if (type_is_integer(type) && type->kind != TYPE_BOOL && kind_is_real(value->type->kind) &&
      value->is_constant && value_convert(value->value, TYPE_DOUBLE, TYPE_LONG, &whole) &&
      (double)whole.whole != value->value.real)
    caution(c, value->span,
            N_("The type “%s” has no decimals, so “%s” loses them here. Use a “double”."),
            type_name(type).text, QUOTE(value));
}

void check_update(Compiler *c, Operator operation, const Expression *place, const Expression *value)
{
  if (operation == OPERATOR_ADD || operation == OPERATOR_SUBTRACT)
    check_conversion(c, value, place->type);
}

void check_assignment(Compiler *c, const Expression *place, const Token *sign)
{
  if (place->kind == EXPRESSION_FUNCTION)
    refuse(c, place->span,
           N_("“%s” is a function, and not a variable. Call it with brackets, as in “%s(…)”, or "
              "declare a variable of your own."),
           QUOTE(place), QUOTE(place));
  if (!token_is(sign, "="))
    return;
  const Token *next = sign->next;
  if (token_is(next, "{") && place->type->record) {
    g_string_printf(c->buffer, "(%s)", type_name(place->type).text);
    offer(c, (Span){next->span.start, next->span.start}, c->buffer->str);
    refuse_bare_values(c, next->span, type_name(place->type).text);
  }
  if (token_is(next, ">") && type_points_to(place->type, TYPE_STRUCT))
    refuse_sign_pair(c, sign, "->");
  if (token_is(next, "!") && tokens_touch(sign, next) && c->in_condition)
    refuse_sign_pair(c, sign, "!=");
  if ((expression_is_truth(place) || c->in_condition) && !expression_is_place(place)) {
    offer_instead(c, sign, "==");
    refuse(c, sign->span, N_("One “=” changes a value. To ask whether two are equal, write “==”."));
  }
  if (tokens_touch(sign, next) &&
      (token_is(next, "+") || (token_is(next, "-") && next->next->follows_space))) {
    const char *meant = token_is(next, "+") ? "+=" : "-=";
    offer(c, span_over(sign->span, next->span), meant);
    caution(c, span_over(sign->span, next->span),
            N_("“=%s” replaces the value. To change it by that much, write “%s”."), next->text,
            meant);
  }
}

/* *chosen = &blue */
void check_pointing(Compiler *c, const Expression *place, const Expression *value)
{
  bool may_hold_pointer = place->type->kind == TYPE_POINTER || place->type->kind == TYPE_BOOL;
  if (place->kind != EXPRESSION_TARGET || may_hold_pointer ||
      c->source->text[place->span.start] != '*' || value->kind != EXPRESSION_ADDRESS ||
      !types_match(place->left->type, value->type))
    return;
  offer(c, (Span){place->span.start, place->span.start + 1}, "");
  refuse(c, place->span, N_("To change where “%s” points, take out the “*”."), QUOTE(place->left));
}

void check_negation(Compiler *c, const Token *sign, const Expression *operand)
{
  if (operand->type->kind != TYPE_BOOL || token_is(sign, "+") || !token_is(c->token, ";") ||
      !expression_is_place(operand))
    return;
  offer_instead(c, sign, "!");
  caution(c, sign->span, N_("To switch true and false, write “!”, as in “on = !on”."));
}

void check_truth(Compiler *c, const Expression *test)
{
  check_choice_alone(c, test);
  if (expression_as_written(test)->kind == EXPRESSION_FUNCTION)
    caution(c, test->span, N_("“%s” is a function. To run it, follow it with brackets: “%s(%s)”."),
            QUOTE(test), QUOTE(test), arguments_in_short(expression_as_written(test)->type));
}

void check_item(Compiler *c, const Expression *item)
{
  bool is_pointed_to = item->span.start > 0 && c->source->text[item->span.start - 1] == '&';
  if (item->right->is_constant && !item_is_fixed(item) && !is_pointed_to)
    caution(c, item->span, N_("“%s” has places %d to %d, so there is no place %d."),
            QUOTE(item->left), 0, item->left->type->length - 1, (int)item->right->value.whole);
}

void check_rows_are_apart(Compiler *c, const Token *first)
{
  if (first->kind != TOKEN_STRING || first->next->kind != TOKEN_STRING || first->from_macro ||
      first->next->from_macro)
    return;
  offer_after(c, first, ",");
  caution(
    c, first->span,
    N_("With no comma after this text, it joins the next one. Add a comma to keep them apart."));
}

static void check_format(Compiler *c, const Expression *call, int index)
{
  const Expression *format = expression_as_written(call->arguments[index]);
  if (format->kind != EXPRESSION_STRING)
    return;
  if (!format_fits(c->source, format->letters, call, index, &c->remarks->mistake))
    longjmp(c->escape, 1);
  const Expression *next = index + 1 < call->argument_count ? call->arguments[index + 1] : NULL;
  if (next && conversion_for(next->type) && !strchr(format->letters, '%'))
    caution(
      c, next->span,
      N_("The text has no place for “%s”. Put “%s” inside its quotes, where the value should go."),
      QUOTE(next), conversion_for(next->type));
}

void check_call(Compiler *c, const Expression *call)
{
  const Symbol *callee = expression_callee(call);
  if (!callee || call->argument_count == 0 || source_is_own(c->source, callee->span))
    return;
  check_header_arguments(c, call);
  for (int i = 0; i < callee->type->length; i++)
    if (callee->type->parameters[i].name && token_is(callee->type->parameters[i].name, "key"))
      check_quoted_constant(c, call->arguments[i]);
  const Expression *first = expression_as_written(call->arguments[0]);
  if (g_str_equal(callee->name, "abs") && kind_is_real(first->type->kind)) {
    offer(c, call->left->span, "fabs");
    caution(c, call->left->span,
            N_("“abs” is for whole numbers, and drops the decimals of “%s”. Write “fabs”."),
            QUOTE(first));
  }

  if (word_is_one_of(callee->name, "sin cos tan") && is_typed_number(c, first) &&
      type_is_integer(first->type) && first->value.whole >= 30 && first->value.whole % 15 == 0)
    caution(c, first->span, N_("Angles are in radians. For 30 degrees, write “30 * PI / 180”."));
  if (callee->function->native && callee->function->native->takes_format)
    check_format(c, call, callee->type->length - 1);
}
