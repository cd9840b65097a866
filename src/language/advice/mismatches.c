/* A value of the wrong type, or a call with the wrong number of them. */
#include "language/advice/advice.h"

static void offer_before(Compiler *c, const Expression *value, const char *text)
{
  offer(c, (Span){value->span.start, value->span.start}, text);
}

static const Record *record_behind(const Type *type)
{
  return type->kind == TYPE_POINTER ? type->inner->record : type->record;
}

static void explain_non_number(Compiler *c, const Expression *value, const Type *wanted)
{
  const Expression *written = expression_as_written(value);
  const Type *type = written->type;
  if (type->kind == TYPE_FUNCTION)
    refuse(c, value->span, N_("“%s” is a function. To run it, follow it with brackets: “%s(%s)”."),
           QUOTE(value), QUOTE(value), arguments_in_short(type));
  if (written->kind == EXPRESSION_STRING && word_is_one_of(written->letters, "true false")) {
    offer(c, value->span, written->letters);
    refuse(c, value->span, N_("There is no “%s” here: write “%s”."), QUOTE(value),
           written->letters);
  }
  if (written->kind == EXPRESSION_STRING && type->length == 2)
    refuse(c, value->span, N_("Double quotes make a text. One letter goes in single quotes: 'a'."));
  if (written->kind == EXPRESSION_STRING)
    refuse(c, value->span,
           N_("This is a text, and a “%s” holds a number. A text goes in a “const char *”."),
           type_name(wanted).text);
  if (type->kind == TYPE_ARRAY)
    refuse(c, value->span, N_("“%s” is an array: say which of its items, as in “%s[0]”."),
           QUOTE(value), QUOTE(value));

  const Record *record = record_behind(type);
  const Member *field = record ? record->fields : NULL;
  if (field && field->name)
    refuse(c, value->span, N_("“%s” is not a number. Name one of its fields, as in “%s%s%s”."),
           QUOTE(value), QUOTE(value), type->record ? "." : "->", NAME(field));
}

void refuse_mismatch(Compiler *c, const Expression *value, const Type *wanted)
{
  const Type *type = value->type;
  bool is_place = expression_is_place(value);
  if (wanted->kind == TYPE_POINTER && types_match(wanted->inner, type) && is_place) {
    offer_before(c, value, "&");
    refuse(c, value->span, N_("A pointer goes here. One is made with “&”: “&%s”."), QUOTE(value));
  }
  if (wanted->record && value->kind == EXPRESSION_SEQUENCE)
    refuse_bare_values(c, value->span, type_name(wanted).text);
  const Type *written = expression_as_written(value)->type;
  if (type_is_number(wanted) ||
      (written->kind == TYPE_ARRAY && types_match(written->inner, wanted)))
    explain_non_number(c, value, wanted);
  if (type->kind == TYPE_POINTER && types_match(type->inner, wanted) && is_place) {
    offer_before(c, value, "*");
    refuse(c, value->span, N_("“%s” is a pointer. For what it points to, write “*%s”."),
           QUOTE(value), QUOTE(value));
  }
  if (value->kind == EXPRESSION_ADDRESS && value == expression_as_written(value) &&
      types_match(value->left->type, wanted)) {
    offer(c, (Span){value->span.start, value->left->span.start}, "");
    refuse(c, value->span, N_("“%s” is already what goes here: take out the “&”."),
           QUOTE(value->left));
  }
  if (type_is_text(wanted) && type_is_number(type))
    refuse(c, value->span,
           N_("A text in double quotes goes here. To show a number in it, write: \"%s\", %s"),
           conversion_for(type), QUOTE(value));
  refuse(c, value->span, N_("“%s” is of type “%s”, but what goes here is of type “%s”."),
         QUOTE(value), type_name(type).text, type_name(wanted).text);
}

void refuse_star(Compiler *c, const Expression *operand, Span span)
{
  if (span.start > 0 && c->source->text[span.start - 1] == '*' && type_is_number(operand->type))
    refuse_power(c, (Span){span.start - 1, span.start + 1});
  refuse(c, span, N_("A “*” before a value follows a pointer, and “%s” is not one."),
         QUOTE(operand));
}

void refuse_not_a_function(Compiler *c, const Expression *callee)
{
  if (c->token->starts_line)
    refuse_missing_semicolon(c, c->previous);
  Span call = span_over(callee->span, c->token->partner->span);
  if (callee->type->kind == TYPE_ARRAY)
    refuse(c, call, N_("“%s” is an array: say which of its items, as in “%s[0]”."), QUOTE(callee),
           QUOTE(callee));
  if (token_is(c->token->next, ")")) {
    offer(c, span_over(c->token->span, c->token->next->span), "");
    refuse(c, call, N_("“%s” is not a function: take out the “()”."), QUOTE(callee));
  }
  const Word *word = callee->kind == EXPRESSION_VARIABLE ? c->previous->word : NULL;
  const Binding *hidden = word && word->binding ? word->binding->hidden : NULL;
  if (hidden && hidden->symbol->kind == SYMBOL_FUNCTION)
    refuse(
      c, callee->span,
      N_("Your variable “%s”, on line %s, hides the function of that name. Rename the variable."),
      QUOTE(callee), source_citation(c->source, callee->symbol->span, callee->span).text);
  refuse(c, span_over(callee->span, c->token->span),
         N_("“%s” is not a function, so it cannot be followed by “(”. To multiply, write “*”."),
         QUOTE(callee));
}

/* In fabs(1,2) a comma is only a comma. In fmax(x, 0,5) the spaces and the 0 tell otherwise. */
static void check_commas(Compiler *c, const Token *bracket)
{
  bool has_spaced_comma = false;
  for (const Token *token = bracket->next; token != bracket->partner; token = token->next)
    has_spaced_comma |= token_is(token, ",") && token->next->follows_space;
  for (const Token *token = bracket; token->next != bracket->partner; token = token->next)
    if (has_spaced_comma || token_is(token->next, "0") || !token_is_one_of(token, "( ,"))
      check_decimal_comma(c, token->next);
}

const char *signature_of(Compiler *c, const Expression *callee, const Type *type)
{
  g_string_printf(c->buffer, "%s(", QUOTE(callee));
  for (int i = 0; i < type->length; i++) {
    const Parameter *each = &type->parameters[i];
    g_string_append_printf(c->buffer, "%s%s", i ? ", " : "",
                           each->name ? SPELL(each->name) : type_name(each->type).text);
  }
  return g_string_append_c(c->buffer, ')')->str;
}

void refuse_argument_count(Compiler *c, const Expression *call, const Token *bracket, int given,
                           const Type *function)
{
  const char *advice = advice_on_count(c, call, given);
  if (given > function->length && !(advice && given > function->length + 1))
    check_commas(c, bracket);
  const char *signature = signature_of(c, call->left, function);
  if (advice)
    refuse(c, call->span, N_("This function is “%s”. %s"), signature, advice);
  if (given < function->length)
    refuse(c, call->span,
           N_("“%s” is given fewer values than it needs: %d instead of %d. It is “%s”."),
           QUOTE(call->left), given, function->length, signature);
  if (g_str_equal(signature, "rand()"))
    refuse(c, call->span,
           N_("“rand” takes no values. For a number from 0 to 9, write “rand() %% 10”."));
  refuse(c, call->span,
         N_("“%s” is given more values than it takes: %d instead of %d. It is “%s”."),
         QUOTE(call->left), given, function->length, signature);
}

void refuse_too_many_values(Compiler *c, Span span)
{
  refuse(c, span, N_("A function can take at most %d values. Put them in a struct."),
         MAX_PARAMETERS);
}

void check_field_access(Compiler *c, const Expression *owner, const Token *sign, const Token *name)
{
  const Type *type = owner->type;
  Span span = span_over(owner->span, name->span);
  bool has_arrow = token_is(sign, "->");
  if (type->kind == TYPE_ARRAY && token_is_one_of(name, "length size count len Length longitud"))
    refuse(c, span, N_("An array does not know its own length. “%s” has %d places."), QUOTE(owner),
           type->length);
  if (type->kind == TYPE_ARRAY && !(has_arrow && type->inner->record))
    refuse(c, span, N_("“%s” is an array: say which of its items, as in “%s[0]”."), QUOTE(owner),
           QUOTE(owner));
  if (type->kind != TYPE_ARRAY && !record_behind(type))
    refuse(c, span, N_("“%s” is a single value, so it has no field “%s”."), QUOTE(owner),
           SPELL(name));
  if (has_arrow == !type->record)
    return;

  offer_instead(c, sign, has_arrow ? "." : "->");
  if (has_arrow)
    refuse(c, span, N_("“%s” is not a pointer, so it takes a dot: write “%s.%s”."), QUOTE(owner),
           QUOTE(owner), SPELL(name));
  refuse(c, span, N_("“%s” is a pointer, so it takes an arrow: write “%s->%s”."), QUOTE(owner),
         QUOTE(owner), SPELL(name));
}

void check_operands(Compiler *c, Operator operation, const Token *sign, const Expression *left,
                    const Expression *right)
{
  Span span = span_over(left->span, right->span);
  bool has_text = expression_as_written(left)->kind == EXPRESSION_STRING ||
                  expression_as_written(right)->kind == EXPRESSION_STRING;
  bool has_real = kind_is_real(left->type->kind) || kind_is_real(right->type->kind);
  bool both_text = type_is_text(left->type) && type_is_text(right->type);
  if (operation == OPERATOR_ADD && (both_text || (has_text && has_real)))
    refuse(c, span,
           N_("“+” does not join texts. Put %%d where a number goes: \"Score: %%d\", score"));
  if (operation == OPERATOR_ADD && has_text && !left->is_constant && !right->is_constant)
    caution(c, span,
            N_("“+” does not join texts. Put %%d where a number goes: \"Score: %%d\", score"));
  if (operator_compares(operation) && both_text && has_text)
    caution(c, span,
            N_("This compares where two texts are, not what they say. Use “strcmp(a, b) == 0”."));
  if (operator_compares(operation) && left->type->record && right->type->record)
    refuse(c, span, N_("C cannot compare two structs. Compare their fields, one by one."));

  if (has_real && operation == OPERATOR_REMAINDER)
    refuse(c, sign->span,
           N_("The sign for a remainder works only on whole numbers. With decimals, write "
              "“fmod(a, b)”."));
  if (has_real && token_is_one_of(sign, "^ ^="))
    refuse_power(c, sign->span);
  if (has_real && operation >= OPERATOR_AND && operation <= OPERATOR_SHIFT_RIGHT)
    refuse(c, sign->span, N_("“%s” works on the bits of whole numbers, and this has decimals."),
           sign->text);
  if ((operation == OPERATOR_DIVIDE || operation == OPERATOR_REMAINDER) && !c->in_directive &&
      g_str_equal(QUOTE(right), "0"))
    refuse(c, span, N_("This line divides by zero."));
}
