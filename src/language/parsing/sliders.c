/* Only at the end of the text is it known whether a constant sizes an array. So the parser treats
 * each as fixed, and notes the expressions that use it. Those whose sliders are still sliders at
 * the end stop being constants, and are worked out as the program runs. */
#include "language/parsing/sliders.h"

#include <math.h>

/* RED, SPACE and '#' are numbers only to C. */
static bool is_an_amount(const Compiler *c, const Expression *value)
{
  const Expression *written = expression_as_written(value);
  char first = c->source->text[written->span.start];
  if (written->kind == EXPRESSION_NUMBER && first != '.' && !g_ascii_isdigit(first))
    return value->type->kind == TYPE_BOOL || kind_is_real(value->type->kind);
  return !value->is_constant || isfinite(value_as_double(value->value, value->type->kind));
}

void sliders_consider(Compiler *c, Symbol *symbol)
{
  if (!c->dialect->has_sliders)
    return;
  for (const Initial *each = symbol->initials; each; each = each->next)
    symbol->uses_slider |= each->value && each->value->uses_slider;
  const Expression *value = symbol->initials ? symbol->initials->value : NULL;
  symbol->is_slider = value && symbol->is_global && c->scope == SCOPE_FILE &&
                      symbol->type->is_const && type_is_number(symbol->type) &&
                      !symbol->uses_slider && is_an_amount(c, value);
}

void sliders_note_use(Compiler *c, Expression *expression)
{
  if (!expression->uses_slider)
    g_ptr_array_add(c->slider_uses, expression);
  expression->uses_slider = true;
}

enum {
  MAX_OPERANDS = 3,
};

/* What a constant is made of. Some may be NULL. */
typedef struct {
  Expression *each[MAX_OPERANDS];
} Operands;

static Operands operands_of(const Expression *constant)
{
  if (constant->kind == EXPRESSION_VARIABLE)
    return (Operands){{constant->symbol->initials->value}};
  return (Operands){{constant->left, constant->right,
                     constant->kind == EXPRESSION_CHOICE ? constant->condition : NULL}};
}

static void pin(const Expression *constant)
{
  if (constant->kind == EXPRESSION_VARIABLE)
    constant->symbol->is_slider = false;
  Operands operands = operands_of(constant);
  for (int i = 0; i < MAX_OPERANDS; i++)
    if (operands.each[i])
      operands.each[i]->is_pinned = true;
}

static void loosen(Expression *constant)
{
  constant->uses_slider = constant->kind == EXPRESSION_VARIABLE && constant->symbol->is_slider;
  Operands operands = operands_of(constant);
  for (int i = 0; i < MAX_OPERANDS; i++)
    constant->uses_slider |= operands.each[i] && operands.each[i]->uses_slider;
  constant->is_constant = !constant->uses_slider;
}

void sliders_settle(Compiler *c)
{
  Expression **uses = (Expression **)c->slider_uses->pdata;
  for (guint i = c->slider_uses->len; i-- > 0;)
    if (uses[i]->is_constant && uses[i]->is_pinned)
      pin(uses[i]);
  for (guint i = 0; i < c->slider_uses->len; i++)
    if (uses[i]->is_constant)
      loosen(uses[i]);

  for (Symbol *each = c->program->statics; each; each = each->next) {
    if (!each->is_constant)
      continue;
    each->uses_slider = each->initials->value->uses_slider;
    each->is_constant = !each->is_slider && !each->uses_slider;
  }
}
