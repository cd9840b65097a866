#include "language/running/calls.h"

#include "i18n/i18n.h"
#include "language/running/format.h"
#include "language/running/memory.h"
#include "language/running/testimony.h"

#include <math.h>

const Function *function_pointed_to(Interpreter *in, const Instruction *at)
{
  const GPtrArray *functions = in->program->functions;
  Pointer number = value_read(TYPE_POINTER, in->memory + at->b).bits;
  const Symbol *callee = number < functions->len ? functions->pdata[number] : NULL;
  if (!callee || !callee->function->is_pointed_to ||
      !types_match(callee->type, site_of(in, at)->left->type->inner))
    fault_function(in, at);
  if (!callee->function->native)
    memcpy(in->memory + callee->function->slots, in->memory + SLOT_ARGUMENTS,
           (size_t)(callee->type->length + 1) * SLOT_SIZE);
  return callee->function;
}

int cost_of_fmod(double dividend, double divisor)
{
  enum {
    MANTISSA_BITS = 52,
    EXPONENT_MASK = 0x7FF
  };
  int high = (int)((Value){.real = dividend}.bits >> MANTISSA_BITS) & EXPONENT_MASK;
  int low = (int)((Value){.real = divisor}.bits >> MANTISSA_BITS) & EXPONENT_MASK;
  return COST_OF_NATIVE + 3 * MAX(high - low, 0);
}

gint64 native_call(Interpreter *in, const Instruction *at, const Native *native)
{
  NativeCall call = {.in = in, .site = site_of(in, at), .cost = COST_OF_NATIVE};
  Value result = {0};
  if (native->call) {
    result = native->call(&call);
  } else if (native->of_one) {
    result.real = native->of_one(call_argument(&call, 0).real);
  } else {
    call.cost = cost_of_fmod(call_argument(&call, 0).real, call_argument(&call, 1).real);
    result.real = native->of_two(call_argument(&call, 0).real, call_argument(&call, 1).real);
  }
  value_write(slot_kind(call.site->type->kind), in->memory + at->a, result);
  return call.cost;
}

Value call_argument(const NativeCall *call, int index)
{
  TypeKind kind = slot_kind(call->site->arguments[index]->type->kind);
  return value_read(kind, call->in->memory + SLOT_ARGUMENTS + (size_t)index * SLOT_SIZE);
}

void *call_host(const NativeCall *call)
{
  return call->in->invocation->host;
}

void *call_shared(const NativeCall *call)
{
  return call->in->memory + SHARED_START;
}

Span call_span(const NativeCall *call)
{
  return source_own_span(&call->in->program->source, blamed_for(call->in, call->site->span));
}

int call_line(const NativeCall *call)
{
  return source_line(&call->in->program->source, blamed_for(call->in, call->site->span));
}

void call_charge(NativeCall *call, gint64 instructions)
{
  call->cost += instructions;
}

void call_print(NativeCall *call, const char *text, size_t length)
{
  const Invocation *invocation = call->in->invocation;
  call->cost += COST_OF_FORMATTING + (gint64)length * COST_OF_LETTER;
  for (size_t i = 0; i < length; i++)
    call->in->lines_printed += text[i] == '\n';
  if (invocation->most_prints > 0 && call->in->lines_printed > invocation->most_prints)
    call_stop(call,
              N_("This prints more than %d lines in one tick. Print only when something happens, "
                 "or outside the loop."),
              invocation->most_prints);
  if (invocation->print)
    invocation->print(invocation->host, text, length);
}

void call_stop(NativeCall *call, const char *wording, ...)
{
  va_list arguments;
  va_start(arguments, wording);
  remark_write(call->in->fault, &call->in->program->source, blamed_for(call->in, call->site->span),
               wording, arguments);
  va_end(arguments);
  longjmp(call->in->escape, 1);
}

size_t pointer_room(const Interpreter *in, Pointer pointer)
{
  guint32 end = pointer_start(pointer) + in->program->extents[pointer_extent(pointer)];
  end = MIN(end, STACK_END);
  return end - MIN(end, pointer_address(pointer));
}

size_t call_room_at(const NativeCall *call, int index, Pointer *pointer)
{
  *pointer = call_argument(call, index).bits & ~POINTER_OUTSIDE;
  if (*pointer == 0)
    fault_pointer(call->in, call->site->arguments[index], 0);
  return pointer_room(call->in, *pointer);
}

static Pointer pointer_with_room(NativeCall *call, int index, guint64 size)
{
  Pointer pointer = 0;
  size_t room = call_room_at(call, index, &pointer);
  if (size > room)
    fault_overrun(call->in, call->site->arguments[index], room, size);
  call->cost += (gint64)size / BYTES_PER_COST;
  return pointer;
}

const void *call_read(NativeCall *call, int index, guint64 size)
{
  const Expression *argument = call->site->arguments[index];
  Pointer pointer = pointer_with_room(call, index, size);
  if (!memory_reach(call->in, argument, pointer, pointer_address(pointer), size) && size > 0)
    fault_unset(call->in, expression_as_written(argument));
  return call->in->memory + pointer_address(pointer);
}

void call_write(NativeCall *call, int index, const void *bytes, guint64 size)
{
  Pointer pointer = pointer_with_room(call, index, size);
  if (call->in->testimony)
    testimony_of_native(call->in, pointer_address(pointer), bytes, size);
  memory_write(call->in, call->site->arguments[index], pointer, pointer_address(pointer), bytes,
               size);
}

void call_fill(NativeCall *call, int index, guint8 byte, guint64 size)
{
  pointer_with_room(call, index, size);
  GString *bytes = g_string_set_size(call->in->text, size);
  call_write(call, index, memset(bytes->str, byte, size), size);
}

const char *call_text_up_to(NativeCall *call, int index, guint64 most, size_t *length)
{
  Interpreter *in = call->in;
  const Expression *argument = call->site->arguments[index];
  Pointer pointer = 0;
  size_t room = call_room_at(call, index, &pointer);
  guint32 address = pointer_address(pointer);
  for (*length = 0; *length < most; ++*length) {
    if (*length == room)
      stop(in, argument->span,
           N_("The text in “%s” has no end. Its array needs a place for a last '\\0'."),
           source_excerpt(&in->program->source, argument->span).text);
    if (!memory_reach(in, argument, pointer, address + (guint32)*length, 1))
      fault_unset(in, expression_as_written(argument));
    if (in->memory[address + *length] == '\0')
      break;
  }
  call->cost += 3 * (gint64)*length;
  return (const char *)in->memory + address;
}

const char *call_text(NativeCall *call, int index)
{
  size_t length = 0;
  return call_text_up_to(call, index, G_MAXUINT64, &length);
}

const GString *call_format(NativeCall *call, int index)
{
  Interpreter *in = call->in;
  const char *format = call_text(call, index);
  if (!format_fits(&in->program->source, format, call->site, index, in->fault))
    longjmp(in->escape, 1);
  format_fill(g_string_truncate(in->text, 0), format, call, index);
  call->cost += (gint64)COST_OF_FORMATTING * call->site->argument_count +
                (gint64)in->text->len * COST_OF_LETTER;
  return in->text;
}
