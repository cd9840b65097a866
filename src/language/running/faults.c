#include "language/running/faults.h"

#include "i18n/i18n.h"

#include <math.h>

#define QUOTE(expression) source_excerpt(&in->program->source, (expression)->span).text

Span blamed_for(const Interpreter *in, Span span)
{
  for (int depth = in->depth - 1; depth > 0 && !source_is_own(&in->program->source, span); depth--)
    span = site_of(in, in->callers[depth])->span;
  return span;
}

void stop(Interpreter *in, Span span, const char *wording, ...)
{
  va_list arguments;
  va_start(arguments, wording);
  remark_write(in->fault, &in->program->source, blamed_for(in, span), wording, arguments);
  va_end(arguments);
  longjmp(in->escape, 1);
}

static Value slot_value(const Interpreter *in, Slot slot, const Expression *expression)
{
  return value_read(slot_kind(expression->type->kind), in->memory + slot);
}

static Excerpt slot_text(const Interpreter *in, Slot slot, const Expression *expression)
{
  TypeKind kind = expression->type->kind;
  Value value = slot_value(in, slot, expression);
  Excerpt excerpt = excerpt_of_number(value_as_double(value, kind));
  if (kind_is_integer(kind))
    g_snprintf(excerpt.text, sizeof excerpt.text,
               kind_is_unsigned(kind) ? "%" G_GUINT64_FORMAT : "%" G_GINT64_FORMAT, value.bits);
  return excerpt;
}

/* `item` has the array on its left, and the index on its right. */
static FAULT void fault_place(Interpreter *in, const Expression *item, Slot index, int first,
                              int last)
{
  int place = (int)slot_value(in, index, item->right).whole;
  if (item->right->kind == EXPRESSION_NUMBER)
    stop(in, item->span, N_("“%s” has places %d to %d, so there is no place %d."),
         QUOTE(item->left), first, last, place);
  stop(in, item->span, N_("“%s” is %d, but “%s” has places %d to %d."), QUOTE(item->right), place,
       QUOTE(item->left), first, last);
}

void fault_index(Interpreter *in, const Instruction *at)
{
  const Expression *item = site_of(in, at);
  while (item->kind != EXPRESSION_ITEM || item_is_fixed(item))
    item = item->left;
  fault_place(in, item, at->b, 0, (int)at->m - 1);
}

void fault_unset(Interpreter *in, const Expression *place)
{
  const Symbol *variable = expression_variable(place);
  if (variable && variable->name[0] && !variable->is_parameter)
    stop(in, place->span, N_("“%s” is used here before it has a value. Give it one on line %d."),
         QUOTE(place), source_line_in_part(&in->program->source, variable->span));
  stop(in, place->span, N_("“%s” is used here, but nothing has given it a value."), QUOTE(place));
}

static FAULT void fault_bad_pointer(Interpreter *in, Span span, const Expression *named,
                                    Pointer pointer)
{
  if (pointer == 0)
    stop(in, span, N_("“%s” is NULL: it points to nothing. Make it point to a variable first."),
         QUOTE(named));
  if (pointer & POINTER_OUTSIDE)
    stop(in, span, N_("“%s” points past the end of its array, where there is nothing."),
         QUOTE(named));
  stop(
    in, span,
    N_("“%s” points to a variable that is gone. A variable lasts only until the braces around it "
       "close."),
    QUOTE(named));
}

void fault_pointer(Interpreter *in, const Expression *through, Pointer pointer)
{
  fault_bad_pointer(in, through->span, pointer_behind(through), pointer);
}

void fault_move(Interpreter *in, const Instruction *at)
{
  const Expression *move = site_of(in, at);
  Pointer pointer = slot_value(in, at->d, move).bits;
  if (pointer == 0)
    fault_bad_pointer(in, move->span, move->left, pointer);
  int before = (int)pointer_address(pointer) - (int)pointer_start(pointer);
  int after = (int)in->program->extents[pointer_extent(pointer)] - before;
  if (move->is_subscript || move->left->kind == EXPRESSION_ADDRESS)
    fault_place(in, move, at->b, -before / (int)at->c, after / (int)at->c - 1);
  stop(in, move->span, N_("This moves “%s” outside the array that it points into."),
       QUOTE(move->left));
}

void fault_overrun(Interpreter *in, const Expression *argument, size_t room, guint64 needed)
{
  stop(in, argument->span, N_("“%s” has room for %s bytes, and this needs %s."), QUOTE(argument),
       excerpt_of_number((double)room).text, excerpt_of_number((double)needed).text);
}

void fault_locked(Interpreter *in, const Expression *place, guint32 address)
{
  const Symbol *variable = program_static_at(in->program, address);
  if (in->only_reads && address >= KEPT_START && address < CONSTANTS_START &&
      !(variable && type_is_const(variable->type)))
    stop(in, place->span,
         N_("“%s” may read the game's variables, but not change them. Change “%s” in “%s”."),
         in->program->entries[in->invocation->entry]->name,
         variable ? variable->name : QUOTE(place), in->program->free_entry);
  for (int i = 0; i < in->program->lock_count; i++) {
    const Lock *lock = &in->program->locks[i];
    if (address - SHARED_START - lock->offset >= lock->size)
      continue;
    if (lock->is_input)
      stop(in, place->span,
           N_("This changes “%s”, which is what the player did: rules may only read it."),
           lock->name);
    stop(in, place->span, N_("This changes “%s”, which is a setting: rules may only read it."),
         lock->name);
  }
  stop(in, place->span, N_("This changes something that is “const”, or a text in quotes."));
}

void fault_not_finite(Interpreter *in, const Expression *place, double value)
{
  if (isnan(value))
    stop(in, place->span,
         N_("This leaves “%s” as not a number (NaN). Look for zero divided by zero, or for the "
            "square root of a negative number."),
         QUOTE(place));
  stop(in, place->span,
       N_("This makes “%s” infinite. Look for a division by zero, or for a number that never stops "
          "growing."),
       QUOTE(place));
}

void fault_calculation(Interpreter *in, const Instruction *at)
{
  static const char *const signs[] = {
    [OPERATOR_ADD] = "+",    [OPERATOR_SUBTRACT] = "-",  [OPERATOR_MULTIPLY] = "*",
    [OPERATOR_DIVIDE] = "/", [OPERATOR_REMAINDER] = "%", [OPERATOR_SHIFT_LEFT] = "<<",
    [OPERATOR_NEGATE] = "*", /* by -1 */
  };
  const Expression *sum = site_of(in, at);
  Value result;
  Trouble trouble =
    value_calculate(sum->operation, sum->type->kind, slot_value(in, at->b, sum->left),
                    slot_value(in, at->c, sum->right), &result);
  if (trouble == TROUBLE_ZERO_DIVISOR)
    stop(in, sum->span, N_("“%s” is 0, and a whole number cannot be divided by zero."),
         QUOTE(sum->right));
  if (trouble == TROUBLE_SHIFT)
    stop(in, sum->span, N_("“%s” is %s, but this number can shift only by 0 to %d bits."),
         QUOTE(sum->right), slot_text(in, at->c, sum->right).text, 8 * type_size(sum->type) - 1);
  stop(
    in, sum->span,
    N_("“%s” is %s %s %s, which does not fit in the type “%s”. Look for a number that never stops "
       "growing, or use a “double”."),
    QUOTE(sum), slot_text(in, at->b, sum->left).text, signs[sum->operation],
    slot_text(in, at->c, sum->right).text, type_name(sum->type).text);
}

void fault_conversion(Interpreter *in, const Instruction *at)
{
  const Expression *conversion = site_of(in, at);
  stop(in, conversion->span, N_("“%s” is %s, which does not fit in the type “%s”."),
       QUOTE(conversion->left), slot_text(in, at->b, conversion->left).text,
       type_name(conversion->type).text);
}

void fault_depth(Interpreter *in, const Instruction *at)
{
  const Expression *site =
    site_of(in, at->op == OP_ENTER && in->depth > 1 ? in->callers[in->depth - 1] : at);
  stop(in, site->span,
       N_("With %d calls waiting to finish, there is no memory for another. Look for a function "
          "that keeps calling itself, or for a huge array."),
       in->depth);
}

void fault_function(Interpreter *in, const Instruction *at)
{
  const Expression *call = site_of(in, at);
  if (slot_value(in, at->b, call->left).bits == 0)
    fault_bad_pointer(in, call->span, call->left, 0);
  stop(in, call->span, N_("“%s” does not point to a function of this type."), QUOTE(call->left));
}

void fault_no_result(Interpreter *in, const Instruction *at)
{
  stop(in, site_of(in, at)->span, N_("“%s” reached its end without a “return” that gives a value."),
       QUOTE(site_of(in, in->callers[in->depth - 1])));
}

static const char never_ends[] =
  N_("This had not finished after %d million instructions. Look for a loop whose condition is "
     "always true.");

bool fault_is_endless(const Remark *fault)
{
  return fault->wording == never_ends;
}

void fault_fuel(Interpreter *in)
{
  Span span = site_of(in, in->suspect)->span;
  if (*in->invocation->budget < ENDLESS)
    stop(in, span,
         N_("This was stopped for being too slow. Look for a loop that goes round far too many "
            "times."));
  stop(in, span, never_ends, (int)(*in->invocation->budget / 1000000));
}

static bool is_loop(const Instruction *instruction)
{
  return instruction->op >= OP_JUMP && instruction->op <= OP_JUMP_UNEQUAL_REAL &&
         instruction->m > 0;
}

static bool is_worse_suspect(const Interpreter *in, const Instruction *at)
{
  if (!in->suspect || !is_loop(in->suspect))
    return !in->suspect || is_loop(at);
  return is_loop(at) && (in->depth < in->suspect_depth ||
                         (in->depth == in->suspect_depth && at->m > in->suspect->m));
}

void overdraw(Interpreter *in, const Instruction *at, gint64 fuel)
{
  if (is_worse_suspect(in, at)) {
    in->suspect = at;
    in->suspect_depth = in->depth;
  }
  if (fuel < -OVERDRAFT)
    fault_fuel(in);
}
