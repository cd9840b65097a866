#include "workshop/writing/outline.h"

#include <string.h>

enum {
  DEEPEST_STRUCT = 16
};

static const char basic_types[] =
  "void char short int long float double bool _Bool signed unsigned";
static const char qualifiers[] = "const static typedef extern inline volatile register";
static const char statement_words[] =
  "if else for while do switch case default return break continue goto sizeof";

typedef struct {
  Outline *outline;
  const Lexeme *at;
  GArray *open_locals; /* of guint: those whose scope has not ended */
  GArray *blocks;      /* of Block */
  int struct_depth;
} Reader;

typedef struct {
  guint locals_before;
  bool is_loop; /* the scope of a for, which ends with its statement */
} Block;

const Lexeme *closing_bracket(const Lexeme *opening)
{
  int depth = 0;
  const Lexeme *at = opening;
  while (at->kind != LEXEME_END && (depth += lexeme_opens(at) - lexeme_closes(at)) > 0)
    at++;
  return at;
}

static void advance(Reader *reader)
{
  reader->at += reader->at->kind != LEXEME_END;
}

static bool accept(Reader *reader, char sign)
{
  bool found = lexeme_is_sign(reader->at, sign);
  reader->at += found;
  return found;
}

static const char *keep_name(const Reader *reader, const Lexeme *word)
{
  return g_string_chunk_insert_len(reader->outline->names, word->start,
                                   word->span.end - word->span.start);
}

static guint declare(Reader *reader, Declared declared)
{
  GArray *all = reader->outline->declared_storage;
  declared.name = declared.name ? declared.name : keep_name(reader, declared.place);
  declared.is_local = reader->blocks->len > 0;
  declared.scope_end = G_MAXINT;
  if (declared.is_local)
    g_array_append_val(reader->open_locals, all->len);
  return g_array_append_val(all, declared)->len - 1;
}

static Declared *declared_at(const Reader *reader, guint index)
{
  return &g_array_index(reader->outline->declared_storage, Declared, index);
}

static void open_block(Reader *reader, bool is_loop)
{
  Block block = {reader->open_locals->len, is_loop};
  g_array_append_val(reader->blocks, block);
}

static const Block *inner_block(const Reader *reader)
{
  return reader->blocks->len ? &g_array_index(reader->blocks, Block, reader->blocks->len - 1)
                             : NULL;
}

static void close_block(Reader *reader)
{
  const Block *block = inner_block(reader);
  if (!block)
    return;
  for (guint i = block->locals_before; i < reader->open_locals->len; i++)
    declared_at(reader, g_array_index(reader->open_locals, guint, i))->scope_end =
      reader->at[-1].span.start;
  g_array_set_size(reader->open_locals, block->locals_before);
  g_array_set_size(reader->blocks, reader->blocks->len - 1);
}

static bool is_name(const Lexeme *lexeme)
{
  return lexeme->kind == LEXEME_WORD && !lexeme_is_one_of(lexeme, statement_words) &&
         !lexeme_is_one_of(lexeme, basic_types) && !lexeme_is_one_of(lexeme, qualifiers);
}

/* Up to a comma, a semicolon or a closing bracket that is not its own. */
static void skip_value(Reader *reader)
{
  for (int depth = 0; reader->at->kind != LEXEME_END && !lexeme_is_sign(reader->at, ';');
       reader->at++) {
    depth += lexeme_opens(reader->at) - lexeme_closes(reader->at);
    if (depth < 0 || (depth == 0 && lexeme_is_sign(reader->at, ',')))
      return;
  }
}

static void read_enumerators(Reader *reader)
{
  do {
    if (is_name(reader->at))
      declare(reader, (Declared){.kind = DECLARED_CONSTANT,
                                 .type = "int",
                                 .first = reader->at,
                                 .place = reader->at,
                                 .last = reader->at});
    skip_value(reader);
  } while (accept(reader, ','));
}

static bool read_declaration(Reader *reader, const char *owner, bool is_parameter);

static const char *read_struct_or_enum(Reader *reader)
{
  bool is_enum = lexeme_is(reader->at++, "enum");
  g_autofree char *tag = is_name(reader->at)
                           ? g_strconcat("struct ", keep_name(reader, reader->at++), NULL)
                           : g_strdup_printf("struct %d", reader->at->span.start);
  const char *type = is_enum ? "enum" : g_string_chunk_insert(reader->outline->names, tag);
  if (reader->struct_depth == DEEPEST_STRUCT || !accept(reader, '{'))
    return type;
  reader->struct_depth++;
  if (is_enum)
    read_enumerators(reader);
  while (!is_enum && read_declaration(reader, type, false) && accept(reader, ';'))
    continue;
  reader->struct_depth--;
  accept(reader, '}');
  return type;
}

/* Only a type can have a name straight after it, and no statement starts by multiplying. */
static bool is_type_name(const Reader *reader)
{
  const Lexeme *next = reader->at + 1;
  if (!is_name(reader->at))
    return false;
  while (lexeme_is_sign(next, '*'))
    next++;
  /* A word alone on its line is one that is still being typed. */
  return is_name(next) &&
         !memchr(reader->at->start, '\n', (size_t)(next->start - reader->at->start));
}

static void read_specifiers(Reader *reader, Declared *model)
{
  while (reader->at->kind == LEXEME_WORD) {
    if (lexeme_is_one_of(reader->at, qualifiers)) {
      model->is_const |= lexeme_is(reader->at, "const");
      model->kind = lexeme_is(reader->at++, "typedef") ? DECLARED_TYPE : model->kind;
    } else if (lexeme_is_one_of(reader->at, "struct union enum")) {
      model->type = read_struct_or_enum(reader);
    } else if (lexeme_is_one_of(reader->at, basic_types) ||
               (!model->type && is_type_name(reader))) {
      model->type = keep_name(reader, reader->at++);
    } else {
      return;
    }
  }
}

/* Leaves the function's block open, if it has a body. */
static void read_function(Reader *reader, guint index)
{
  open_block(reader, false);
  do {
    read_declaration(reader, NULL, true);
    skip_value(reader);
  } while (accept(reader, ','));
  accept(reader, ')');
  Declared *function = declared_at(reader, index);
  function->kind = DECLARED_FUNCTION;
  function->last = reader->at - 1;
  if (!accept(reader, '{')) {
    close_block(reader);
    return;
  }
  function->value = reader->at - 1;
  function->last = closing_bracket(function->value);
}

static void read_declarator(Reader *reader, Declared declared)
{
  for (; lexeme_is_one_of(reader->at, "* const"); reader->at++)
    declared.is_pointer = true;
  if (!is_name(reader->at))
    return;
  declared.place = declared.last = reader->at++;
  declared.is_array = lexeme_is_sign(reader->at, '[');
  guint index = declare(reader, declared);
  if (reader->blocks->len == 0 && !declared.owner && accept(reader, '(')) {
    read_function(reader, index);
    return;
  }
  const Lexeme *after_name = reader->at;
  if (lexeme_is_one_of(reader->at, "[ ="))
    skip_value(reader);
  declared_at(reader, index)->last = reader->at - 1;
  for (const Lexeme *at = reader->at - 1; at >= after_name; at--)
    if (lexeme_is_sign(at, '='))
      declared_at(reader, index)->value = at + 1;
}

static bool read_declaration(Reader *reader, const char *owner, bool is_parameter)
{
  Declared model = {
    .kind = owner ? DECLARED_FIELD : DECLARED_VARIABLE, .owner = owner, .first = reader->at};
  read_specifiers(reader, &model);
  if (!model.type)
    return false;
  do
    read_declarator(reader, model);
  while (!is_parameter && accept(reader, ','));
  return true;
}

static void end_statement(Reader *reader)
{
  while (inner_block(reader) && inner_block(reader)->is_loop)
    close_block(reader);
}

static void read_for(Reader *reader)
{
  reader->at += 2;
  open_block(reader, true);
  read_declaration(reader, NULL, false);
  for (int part = 0; part < 2 && accept(reader, ';'); part++)
    do
      skip_value(reader);
    while (accept(reader, ','));
}

static bool may_start_declaration(const Lexeme *at)
{
  return at->kind == LEXEME_WORD &&
         (at[-1].kind == LEXEME_END || lexeme_is_one_of(at - 1, "; { }") ||
          memchr(at[-1].start, '\n', (size_t)(at->start - at[-1].start)));
}

static void read_all(Reader *reader)
{
  while (reader->at->kind != LEXEME_END) {
    if (accept(reader, '{')) {
      open_block(reader, false);
    } else if (accept(reader, '}')) {
      end_statement(reader);
      close_block(reader);
      end_statement(reader);
    } else if (accept(reader, ';')) {
      end_statement(reader);
    } else if (code_matches(reader->at, "for (")) {
      read_for(reader);
    } else if (!may_start_declaration(reader->at) || !read_declaration(reader, NULL, false)) {
      advance(reader);
    }
  }
}

static void read_macros(Reader *reader)
{
  const Outline *outline = reader->outline;
  g_array_set_size(reader->blocks, 0);
  for (guint i = 0; i < outline->asides->len; i++) {
    const Lexeme *aside = &g_array_index(outline->asides, Lexeme, i);
    if (aside->kind != LEXEME_DIRECTIVE)
      continue;
    Lexeme verb = lexeme_from(outline->text, aside->span.start + 1);
    Lexeme name = lexeme_from(outline->text, verb.span.end);
    if (lexeme_is(&verb, "define") && name.kind == LEXEME_WORD)
      declare(reader, (Declared){.kind = DECLARED_CONSTANT,
                                 .name = keep_name(reader, &name),
                                 .type = "#define",
                                 .first = aside,
                                 .place = aside,
                                 .last = aside});
  }
}

Outline *outline_new(const char *text)
{
  Outline *outline = g_new(Outline, 1);
  *outline = (Outline){.text = g_strdup(text),
                       .asides = g_array_new(FALSE, FALSE, sizeof(Lexeme)),
                       .declared_storage = g_array_sized_new(TRUE, FALSE, sizeof(Declared), 1),
                       .code_storage = g_array_new(FALSE, FALSE, sizeof(Lexeme)),
                       .names = g_string_chunk_new(4096)};
  Lexeme lexeme = {.kind = LEXEME_END, .start = ""};
  g_array_append_val(outline->code_storage, lexeme);
  do {
    lexeme = lexeme_from(outline->text, lexeme.span.end);
    bool is_aside = lexeme.kind == LEXEME_COMMENT || lexeme.kind == LEXEME_DIRECTIVE;
    g_array_append_val(is_aside ? outline->asides : outline->code_storage, lexeme);
  } while (lexeme.kind != LEXEME_END);
  outline->code = &g_array_index(outline->code_storage, Lexeme, 1);
  outline->code_count = (int)outline->code_storage->len - 2;

  g_autoptr(GArray) open_locals = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(Block));
  Reader reader = {
    .outline = outline, .at = outline->code, .open_locals = open_locals, .blocks = blocks};
  read_all(&reader);
  read_macros(&reader);
  outline->declared = (const Declared *)outline->declared_storage->data;
  return outline;
}

void outline_free(Outline *outline)
{
  g_free(outline->text);
  g_array_unref(outline->asides);
  g_array_unref(outline->declared_storage);
  g_array_unref(outline->code_storage);
  g_string_chunk_free(outline->names);
  g_free(outline);
}

static int first_ending_after(const Lexeme *lexemes, int count, int byte)
{
  int low = 0;
  while (low < count) {
    int middle = (low + count) / 2;
    if (lexemes[middle].span.end > byte)
      count = middle;
    else
      low = middle + 1;
  }
  return low;
}

const Lexeme *outline_code_from(const Outline *outline, int byte)
{
  return outline->code + first_ending_after(outline->code, outline->code_count, byte);
}

const Lexeme *outline_word_at(const Outline *outline, int byte)
{
  for (int before = 0; before <= 1; before++) {
    const Lexeme *lexeme = outline_code_from(outline, byte - before);
    if (lexeme->span.start <= byte &&
        (lexeme->kind == LEXEME_WORD || lexeme->kind == LEXEME_NUMBER))
      return lexeme;
  }
  return NULL;
}

bool outline_is_in_prose(const Outline *outline, int byte)
{
  const Lexeme *asides = (const Lexeme *)outline->asides->data;
  int aside = first_ending_after(asides, (int)outline->asides->len, byte - 1);
  const Lexeme *code = outline_code_from(outline, byte - 1);
  return (aside < (int)outline->asides->len && asides[aside].span.start < byte) ||
         (code->span.start < byte &&
          (code->kind == LEXEME_STRING || code->kind == LEXEME_CHARACTER));
}

const Declared *outline_find(const Outline *outline, const char *name, int byte)
{
  const Declared *found = NULL;
  for (const Declared *each = outline->declared; each->name; each++)
    if (each->kind != DECLARED_FIELD && each->place->span.start <= byte &&
        byte <= each->scope_end && strcmp(each->name, name) == 0 &&
        (!found || !found->value || each->value || each->is_local))
      found = each;
  return found;
}

const char *outline_type_of(const Outline *outline, const Declared *declared)
{
  for (int step = 0; step < DEEPEST_STRUCT; step++) {
    const Declared *named = outline_find(outline, declared->type, declared->first->span.start);
    if (!named || named->kind != DECLARED_TYPE)
      break;
    declared = named;
  }
  return declared->type;
}

const Declared *outline_find_field(const Outline *outline, const Declared *whole, const char *name)
{
  const char *type = outline_type_of(outline, whole);
  for (const Declared *each = outline->declared; each->name; each++)
    if (g_strcmp0(each->owner, type) == 0 && strcmp(each->name, name) == 0)
      return each;
  return NULL;
}

bool code_matches(const Lexeme *code, const char *pattern)
{
  if (code->start[0] != pattern[0])
    return false;
  for (Lexeme wanted = lexeme_from(pattern, 0); wanted.kind != LEXEME_END;
       wanted = lexeme_from(pattern, wanted.span.end), code++) {
    int length = wanted.span.end - wanted.span.start;
    if (code->span.end - code->span.start != length ||
        memcmp(code->start, wanted.start, (size_t)length) != 0)
      return false;
  }
  return true;
}

const Lexeme *outline_search(const Outline *outline, const char *pattern)
{
  for (const Lexeme *at = outline->code; at->kind != LEXEME_END; at++)
    if (code_matches(at, pattern) && !lexeme_is_one_of(at - 1, ". ->"))
      return at;
  return NULL;
}
