/* Gets a thread's interpreter ready for a program, and hands the results back. */
#include "language/running/memory.h"
#include "language/running/testimony.h"

enum {
  LASTING = GENERATION_LASTING | SHADOW_SET,
  SET_UP_BUDGET = 10000000,
};

static void interpreter_free(void *data)
{
  g_string_free(((Interpreter *)data)->text, TRUE);
  g_free(data);
}

/* It is some megabytes of zeros, of which the system provides only the pages that are touched. */
static Interpreter *interpreter_of_thread(void)
{
  static GPrivate key = G_PRIVATE_INIT(interpreter_free);
  Interpreter *in = g_private_get(&key);
  if (!in) {
    in = g_new0(Interpreter, 1);
    in->text = g_string_new("");
    g_private_set(&key, in);
  }
  return in;
}

static void mark(Interpreter *in, size_t address, size_t size, guint16 shadow)
{
  memory_mark(in, (guint32)address, (guint32)(size - size % 8), shadow);
  for (size_t i = size - size % 8; i < size; i++)
    in->shadow[address + i] = shadow;
}

static void resize(Interpreter *in, guint32 start, guint32 *size, size_t new_size, guint16 shadow)
{
  mark(in, start, *size, 0);
  *size = (guint32)new_size;
  mark(in, start, *size, shadow);
  memset(in->memory + start + *size, 0, PADDING);
}

static void put(Interpreter *in, guint32 address, const void *bytes, size_t size)
{
  if (size > 0)
    memcpy(in->memory + address, bytes, size);
}

static void load_program(Interpreter *in, const Program *program, guint16 constants_shadow)
{
  resize(in, SHARED_START, &in->shared_size, program_shared_size(program), LASTING);
  resize(in, KEPT_START, &in->kept_size, program->kept->len, LASTING);
  resize(in, CONSTANTS_START, &in->constants_size, program->constants->len, constants_shadow);
  for (int i = 0; i < program->lock_count; i++)
    mark(in, SHARED_START + program->locks[i].offset, program->locks[i].size,
         LASTING | SHADOW_LOCKED);
  put(in, CONSTANTS_START, program->constants->data, program->constants->len);
  put(in, NUMBERS_START, program->numbers->data, program->numbers->len);
}

static bool run_from(Interpreter *in, const Program *program, guint32 start,
                     const Invocation *invocation, Remark *fault)
{
  in->program = program;
  in->natives = program->natives;
  in->invocation = invocation;
  in->fault = fault;
  in->depth = 0;
  in->top = STACK_START;
  in->saved_size = 0;
  in->fuel = *invocation->budget;
  in->suspect = NULL;
  in->lines_printed = 0;
  if (setjmp(in->escape)) {
    if (in->testimony)
      testimony_fail(in);
    mark(in, STACK_START, in->top - STACK_START, 0);
    return false;
  }
  interpret(in, program_code(program) + start);
  if (in->suspect)
    fault_fuel(in);
  return true;
}

static bool is_empty(const Program *program, guint32 start)
{
  return program_code(program)[start].op == OP_RETURN;
}

/* Runs code that gives statics their values, so nothing is locked against it. */
static bool initialise(const Program *program, guint32 start, void *kept, Remark *fault)
{
  if (is_empty(program, start))
    return true;
  Interpreter *in = interpreter_of_thread();
  in->loaded = 0;
  load_program(in, program, LASTING);
  put(in, KEPT_START, kept, in->kept_size);
  if (!run_from(in, program, start, &(Invocation){.budget = &(gint64){SET_UP_BUDGET}}, fault))
    return false;
  if (in->kept_size > 0)
    memcpy(kept, in->memory + KEPT_START, in->kept_size);
  return true;
}

bool program_set_up(Program *program, Remark *fault)
{
  choose_handlers((Instruction *)program->code->data, program->code->len);
  if (!initialise(program, program->set_up, program->kept->data, fault))
    return false;
  if (!is_empty(program, program->set_up) && program->constants->len > 0)
    memcpy(program->constants->data, interpreter_of_thread()->memory + CONSTANTS_START,
           program->constants->len);
  return true;
}

bool program_follow_sliders(const Program *program, void *kept, Remark *fault)
{
  return initialise(program, program->follow, kept, fault);
}

bool program_begin(const Program *program, void *kept, Remark *fault)
{
  if (program->kept->len == 0)
    return true;
  g_autofree guint8 *fresh = g_memdup2(program->kept->data, program->kept->len);
  for (guint i = 0; i < program->variables->len; i++) {
    const Variable *each = &g_array_index(program->variables, Variable, i);
    if (each->is_slider)
      memcpy(fresh + each->offset, (guint8 *)kept + each->offset, (size_t)type_size(each->type));
  }
  if (!program_follow_sliders(program, fresh, fault) ||
      !initialise(program, program->begin, fresh, fault))
    return false;
  memcpy(kept, fresh, program->kept->len);
  return true;
}

static void lock_kept(Interpreter *in, const Program *program, bool only_reads)
{
  in->only_reads = only_reads;
  mark(in, KEPT_START, in->kept_size, only_reads ? LASTING | SHADOW_LOCKED : LASTING);
  mark(in, KEPT_START + program->tripwire.offset, program->tripwire.size, LASTING | SHADOW_LOCKED);
  for (guint i = 0; i < program->kept_constants->len; i++) {
    ByteRange constant = g_array_index(program->kept_constants, ByteRange, i);
    mark(in, constant.address, constant.size, LASTING | SHADOW_LOCKED);
  }
}

bool program_run(const Program *program, const Invocation *invocation, Remark *fault)
{
  const Symbol *entry = program->entries[invocation->entry];
  if (!entry)
    return true;
  Interpreter *in = interpreter_of_thread();
  bool only_reads = program->only_reads[invocation->entry];
  if (in->loaded != program->serial)
    load_program(in, program, LASTING | SHADOW_LOCKED);
  if (in->loaded != program->serial || in->only_reads != only_reads)
    lock_kept(in, program, only_reads);
  in->loaded = program->serial;
  put(in, SHARED_START, invocation->shared, in->shared_size);
  put(in, KEPT_START, invocation->kept, in->kept_size);
  Pointer shared = pointer_new(SHARED_START, program->shared_extent, GENERATION_LASTING);
  put(in, entry->function->slots, &shared, sizeof shared);

  /* Generations go on from call to call, or a kept pointer to a local would fit the next one's. */
  guint8 *generation =
    in->kept_size ? in->memory + KEPT_START + in->kept_size - sizeof(guint16) : NULL;
  in->generation = generation ? (guint32)value_read(TYPE_UNSIGNED_SHORT, generation).bits : 0;
  in->testimony = invocation->witness && program->is_followed ? testimony_new() : NULL;
  bool finished = run_from(in, program, entry->function->start, invocation, fault);
  g_clear_pointer(&in->testimony, testimony_free);
  if (!finished)
    return false;

  *invocation->budget = in->fuel - entry->function->length;
  if (in->shared_size > 0)
    memcpy(invocation->shared, in->memory + SHARED_START, in->shared_size);
  if (generation && !only_reads) {
    value_write(TYPE_UNSIGNED_SHORT, generation, (Value){.bits = in->generation});
    memcpy(invocation->kept, in->memory + KEPT_START, in->kept_size);
  }
  return true;
}
