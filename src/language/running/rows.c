/* Arguments that are arrays of texts. */
#include "i18n/i18n.h"
#include "language/running/calls.h"
#include "language/running/memory.h"
#include "language/running/testimony.h"

typedef struct {
  const Expression *argument;
  Pointer first;
  guint32 stride;
  int count;
  bool are_pointers;
} Rows;

static Rows rows_of(const NativeCall *call, int index)
{
  Rows rows = {.argument = call->site->arguments[index]};
  const Type *type = argument_type(rows.argument);
  if (!type_points_to_rows(type))
    stop(call->in, rows.argument->span,
         N_("Rows of letters go here, such as {\"ab\", \"cd\"}, and “%s” is of type “%s”."),
         source_excerpt(&call->in->program->source, rows.argument->span).text,
         type_name(type).text);
  rows.are_pointers = type->inner->kind == TYPE_POINTER;
  rows.stride = (guint32)type_size(type->inner);
  rows.count = (int)(call_room_at(call, index, &rows.first) / rows.stride);
  return rows;
}

/* Where a row's letters are, which may be NULL. */
static Pointer row_at(const NativeCall *call, const Rows *rows, int row)
{
  if (row < 0 || row >= rows->count)
    return 0;
  Pointer place = rows->first + (Pointer)row * rows->stride;
  if (!rows->are_pointers)
    return place;
  memory_reach(call->in, rows->argument, place, pointer_address(place), sizeof(Pointer));
  return value_read(TYPE_POINTER, call->in->memory + pointer_address(place)).bits;
}

static size_t row_length(NativeCall *call, const Rows *rows, Pointer letters)
{
  if (letters == 0)
    return 0;
  guint32 address = pointer_address(letters);
  size_t room = rows->are_pointers ? pointer_room(call->in, letters) : rows->stride;
  size_t length = strnlen((const char *)call->in->memory + address, room);
  memory_reach(call->in, rows->argument, letters, address, MIN(length + 1, room));
  call->cost += (gint64)length / BYTES_PER_COST;
  return length;
}

/* Places at the end that were never given a text are not rows. */
int call_row_count(NativeCall *call, int index)
{
  Rows rows = rows_of(call, index);
  int count = rows.count;
  while (count > 0 && row_at(call, &rows, count - 1) == 0)
    count--;
  call->cost += rows.count - count;
  return count;
}

const char *call_row(NativeCall *call, int index, int row, size_t *length)
{
  Rows rows = rows_of(call, index);
  Pointer letters = row_at(call, &rows, row);
  *length = row_length(call, &rows, letters);
  return letters ? (const char *)call->in->memory + pointer_address(letters) : "";
}

void call_write_letter(NativeCall *call, int index, int row, size_t column, char letter)
{
  Interpreter *in = call->in;
  Rows rows = rows_of(call, index);
  Pointer letters = row_at(call, &rows, row);
  size_t length = row_length(call, &rows, letters);
  if (column >= length)
    return;
  guint32 address = pointer_address(letters) + (guint32)column;
  if (address >= CONSTANTS_START && address < STACK_START)
    stop(in, rows.argument->span,
         N_("The letters of “%s” cannot be changed. Declare it like this: “char level[][%d]”."),
         source_excerpt(&in->program->source, rows.argument->span).text, (int)length + 1);
  if (in->testimony)
    testimony_of_native(in, address, (const guint8 *)&letter, 1);
  memory_write(in, rows.argument, letters, address, &letter, 1);
}
