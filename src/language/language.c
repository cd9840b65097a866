/* Compiling, from start to end; and what can be asked of the result. */
#include "language/advice/advice.h"
#include "language/generating/generator.h"
#include "language/outline.h"
#include "language/parsing/parser.h"
#include "language/reading/lexer.h"
#include "language/reading/preprocessor.h"
#include "language/running/interpreter.h"
#include "language/running/library.h"

static Program *program_new(const Dialect *dialect, const char *source, size_t length)
{
  static gint serials;
  Program *program = g_new0(Program, 1);
  program->serial = (guint)g_atomic_int_add(&serials, 1) + 1;

  program->source =
    source_of(library_header, dialect->header ? dialect->header : "", source, length);
  program->source.seams = dialect->seams ? g_array_ref(dialect->seams) : NULL;
  program->is_followed = dialect->is_followed;
  program->deeds = g_array_new(FALSE, FALSE, sizeof(Deed));
  program->variables = g_array_new(FALSE, FALSE, sizeof(Variable));
  program->definitions = g_array_new(FALSE, FALSE, sizeof(Definition));
  program->calls = g_array_new(FALSE, FALSE, sizeof(WrittenCall));
  program->globals = g_hash_table_new(g_str_hash, g_str_equal);
  program->kept_constants = g_array_new(FALSE, FALSE, sizeof(ByteRange));
  program->header_records = g_ptr_array_new();
  program->code = g_array_new(FALSE, FALSE, sizeof(Instruction));
  program->sites = g_ptr_array_new();
  program->functions = g_ptr_array_new();
  program->kept = g_byte_array_new();
  program->constants = g_byte_array_new();
  program->numbers = g_byte_array_new();
  return program;
}

void program_free(Program *program)
{
  source_clear(&program->source);
  arena_clear(&program->arena);
  g_ptr_array_unref(program->header_records);
  g_array_unref(program->deeds);
  g_array_unref(program->variables);
  g_array_unref(program->definitions);
  g_array_unref(program->calls);
  g_hash_table_unref(program->globals);
  g_array_unref(program->kept_constants);
  g_array_unref(program->code);
  g_ptr_array_unref(program->sites);
  g_ptr_array_unref(program->functions);
  g_byte_array_unref(program->kept);
  g_byte_array_unref(program->constants);
  g_byte_array_unref(program->numbers);
  g_free(program);
}

static void check_text(Compiler *c)
{
  const Source *source = c->source;
  if ((size_t)(source->length - source->own_start) > c->dialect->source_limit)
    refuse(c, (Span){0}, N_("This is too long: the limit is %d KB."),
           (int)(c->dialect->source_limit >> 10));
  const char *end = NULL;
  if (!g_utf8_validate(source->text, source->length, &end))
    refuse(c, (Span){(int)(end - source->text), (int)(end - source->text) + 1},
           N_("This line is not in UTF-8. Save the file again with that encoding."));
}

static void copy_locks(Compiler *c)
{
  Program *program = c->program;
  program->lock_count = c->dialect->lock_count;
  program->locks = take_lasting(c, (size_t)program->lock_count * sizeof(Lock));
  for (int i = 0; i < program->lock_count; i++) {
    const Lock *lock = &c->dialect->locks[i];
    program->locks[i] = *lock;
    program->locks[i].name = word_for(c, lock->name, strlen(lock->name))->text;
  }
}

static bool compile(Compiler *c)
{
  if (setjmp(c->escape))
    return false;
  check_text(c);
  lexer_add_keywords(c);
  Token *tokens = lex_source(c);
  check_gaps(c, tokens);
  tokens = preprocess(c, tokens);
  pair_brackets(c, tokens);
  parse_program(c, tokens);
  generate_program(c);
  copy_locks(c);
  outline_finish(c);
  return program_set_up(c->program, &c->remarks->mistake);
}

Program *program_compile(const Dialect *dialect, const char *source, Remarks *remarks)
{
  g_assert(dialect->source_limit <= MAX_SOURCE_BYTES && dialect->kept_limit <= MAX_KEPT_BYTES);
  remarks->mistake = (Remark){0};
  remarks->warning_count = 0;
  g_autoptr(Program) program =
    program_new(dialect, source, strnlen(source, dialect->source_limit + 1));
  Compiler compiler = {
    .dialect = dialect,
    .program = program,
    .source = &program->source,
    .remarks = remarks,
    .words = g_hash_table_new(g_str_hash, g_str_equal),
    .buffer = g_string_new(""),
    .slider_uses = g_ptr_array_new(),
    .callees = g_ptr_array_new(),
    .alive = g_ptr_array_new(),
    .known = g_ptr_array_new(),
  };
  bool compiled = compile(&compiler);
  arena_clear(&compiler.scratch);
  g_hash_table_unref(compiler.words);
  g_string_free(compiler.buffer, TRUE);
  g_ptr_array_unref(compiler.slider_uses);
  g_ptr_array_unref(compiler.callees);
  g_ptr_array_unref(compiler.alive);
  g_ptr_array_unref(compiler.known);
  return compiled ? g_steal_pointer(&program) : NULL;
}

int program_entry_line(const Program *program, int entry)
{
  return program->entries[entry] ? source_line(&program->source, program->entries[entry]->span) : 0;
}

bool program_uses_field(const Program *program, const char *type, const char *field)
{
  for (guint i = 0; i < program->header_records->len; i++) {
    const Record *record = program->header_records->pdata[i];
    if (g_strcmp0(record->name, type) == 0)
      return record_find(record, field) && record_find(record, field)->is_used;
  }
  return false;
}

void program_each_shared_number(const Program *program, NumberVisitor visit, void *data)
{
  type_each_number(program->shared_type, 0, NULL, visit, data);
}

const GArray *program_deeds(const Program *program)
{
  return program->deeds;
}

size_t program_kept_size(const Program *program)
{
  return program->kept->len;
}

const void *program_kept_at_start(const Program *program)
{
  return program->kept->data;
}

const char *program_text_at(const Program *program, const void *kept, Value pointer, size_t *length)
{
  guint32 address = pointer_address(pointer.bits);
  guint32 end = pointer_start(pointer.bits) + program->extents[pointer_extent(pointer.bits)];
  bool is_constant = address >= CONSTANTS_START;
  guint32 start = is_constant ? CONSTANTS_START : KEPT_START;
  guint32 size = (is_constant ? program->constants : program->kept)->len;
  if (pointer_tag(pointer.bits) != GENERATION_LASTING || address < start || address >= end ||
      end > start + size)
    return NULL;
  const char *letters =
    (const char *)(is_constant ? program->constants->data : kept) + (address - start);
  *length = strnlen(letters, end - address);
  return letters;
}
